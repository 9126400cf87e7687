/** Weather and light about the plant. */
import { arc, oval, starburst } from "../ink/curves.ts";
import { lerp, pt, series, sideOf, step, within } from "../ink/geometry.ts";
import { BOLD, FINE, FIRM, HAIR } from "../ink/marks.ts";
import { diluted, NIGHT, STONE, TINTS, WATER } from "../palette.ts";
import { type Features, foci, focus } from "./stage.ts";

export const AIR: Features = {
  spores(plant, { foreground }) {
    const { chance } = plant;
    const sources = foci(plant, 2);
    for (const source of sources) {
      const drift = chance.spread(40);
      const cloud = series(600 / sources.length, (t) => {
        const middle = step(source, drift * t, source.radius * 1.4 + t * 80);
        return step(middle, chance.between(0, 360), Math.sqrt(chance.next()) * lerp(10, 62, t));
      });
      foreground.dots(cloud);
      foreground.dots(
        cloud.filter((_, index) => index % 5 === 0),
        1.8,
      );
    }
  },
  mist(plant, { box, foreground, backdrop }) {
    series(5, (t, index) => {
      const side = sideOf(index);
      const y = lerp(Math.min(box.top, -230) * 0.8, -8, t);
      const pen = (index < 3 ? backdrop : foreground).at(
        pt(side * plant.chance.between(18, 44), y),
        0,
        1,
        side,
      );
      pen.body(
        "-96,6! -60,2 -52,-12 -30,-8! -22,-24 6,-24 14,-10! 34,-18 52,-6! 70,-8 84,2 70,12 10,10 -40,13",
        diluted(STONE, 0.35),
        HAIR,
      );
      pen.line("-30,-8 -24,0 -32,4 -36,0; 14,-10 16,-2 6,0 4,-6");
      pen.line("-70,9 -10,7; 0,6 62,7; -84,16 -20,17; 4,16 56,16; -46,21 24,21", HAIR);
    });
  },
  glow(plant, { backdrop }) {
    const { tint, chance } = plant;
    for (const source of foci(plant, 4)) {
      const radius = source.radius + 24;
      for (const size of [1.35, 1.05, 0.8])
        backdrop.wash(oval(source, radius * size), diluted(tint, 0.3));
      backdrop.line(
        series(44, (t, index) => [
          step(source, t * 352, radius * chance.between(0.8, 0.95)),
          step(source, t * 352, radius * (index % 2 ? 1.2 : 1.5)),
        ]),
        0.45,
      );
    }
  },
  embers(plant, { box, foreground, backdrop }) {
    const { chance } = plant;
    const sparks = chance.scatter(box, 26).map((at) => [at, step(at, chance.spread(30), 4)]);
    foreground.stain(sparks, TINTS.orange, 4);
    foreground.line(sparks, FIRM);
    backdrop.wash(oval(pt(0, -4), 108, 34), diluted(TINTS.orange, 0.4));
    series(9, (t, index) => {
      const coal = foreground.at(
        pt(lerp(-88, 88, t), 12 + chance.spread(7)),
        chance.spread(14),
        chance.between(0.8, 1.2),
        sideOf(index),
      );
      if (index % 3 !== 1)
        coal.body(
          "-7,0 -13,-14 -6,-26! -3,-17! 4,-28 0,-42! 12,-26 12,-10 6,0",
          TINTS.orange,
          FINE,
        );
      coal.solid("-12,5! -10,-5 0,-9! 11,-3 12,6! 0,9", TINTS.red, 0.8);
    });
  },
  frost(plant, { box, foreground }) {
    const { chance } = plant;

    for (const at of chance.scatter({ ...box, left: -112, right: 112, bottom: -10 }, 14)) {
      const size = chance.between(6, 11);
      const arms = series(6, (_, index) => {
        const fork = step(at, index * 60, size * 0.58);
        return [
          [at, step(at, index * 60, size)],
          [
            step(fork, index * 60 - 50, size * 0.36),
            fork,
            fork,
            step(fork, index * 60 + 50, size * 0.36),
          ],
        ];
      });

      foreground.line(arms.flat(), 0.65);
    }
  },
  ripples(plant, { backdrop }) {
    const source =
      plant.mouths.at(-1) ?? plant.heads.toSorted((a, b) => a.y - b.y)[0] ?? focus(plant);
    series(5, (t) => {
      const radius = lerp(44, 112, t);
      const sweep = lerp(48, 36, t);
      backdrop.line(
        [90, 270].map((way) => arc(source, radius, radius, way - sweep, way + sweep)),
        lerp(BOLD, FINE, t),
      );
    });
    backdrop.loop(
      series(4, (t) => oval(pt(0, 8), lerp(50, 116, t), lerp(9, 26, t))),
      FINE,
      diluted(WATER, 0.3),
    );
  },
  stars(plant, { box, backdrop }) {
    const { chance } = plant;
    const sky = { left: -118, right: 118, top: Math.min(box.top, -250) - 6, bottom: -70 };
    const centre = within(sky, 0.5, 0.52);
    const stars = chance.scatter(sky, 20);
    for (const size of [1, 0.9])
      backdrop.wash(oval(centre, 130 * size, (centre.y - sky.top + 16) * size), NIGHT);
    backdrop.dots(chance.scatter(sky, 70), 1.1);
    backdrop.dotted(
      stars
        .filter(({ y }) => y < centre.y - 20)
        .sort((a, b) => a.x - b.x)
        .slice(0, 5)
        .flatMap((star) => [star, star]),
      FINE,
    );
    backdrop.body(
      stars.map((star) => starburst(star, 5, chance.between(5, 11), 1)),
      TINTS.yellow,
      FINE,
    );
  },
  stones(plant, { foreground, backdrop }) {
    const { chance, strangeness } = plant;
    for (const x of [-96, 92, -62, 60, 84]) {
      const outline = series(7, (_, index) =>
        step(pt(0, 0), index * 51 + chance.spread(12), chance.between(17, 25)),
      );
      const stone = foreground.at(
        pt(x, 14 + chance.between(0, 22)),
        chance.spread(15),
        chance.between(0.6, 0.85),
        1.4,
      );
      stone.solid(outline, STONE, 0.45);
    }
    if (strangeness < 1) return;
    const headstone = backdrop.at(pt(-74, 14), -6);
    headstone.solid("-32,0! -32,-110 -22,-142 22,-142 32,-110 32,0!", STONE, 0.2);
    headstone.line("0,-128 0,-100; -9,-119 9,-119; -18,-88 18,-88; -14,-79 14,-79", BOLD);
  },
};
