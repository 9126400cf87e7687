/** Places in the open that have one great thing in them. */

import { studs } from "../../figure/pen/marks.ts";
import { lines, placed, times } from "../../figure/pen/path.ts";
import { arc, around, box, circles, oval, rays, repeated, rungs } from "../../figure/pen/shapes.ts";
import { hatching } from "../../figure/pen/tone.ts";
import { fern, thicket } from "./growth.ts";
import { floor } from "./masonry.ts";
import { between, billowed, broken, rough, streaks, strewn } from "./scatter.ts";
import { ACCENT, INK, PLATE, type Stage } from "./stage.ts";
import { ground, heavens, stones, turf } from "./terrain.ts";

export function spring(stage: Stage): void {
  const { land, front, chance, empty } = stage;
  const x = empty ? 0 : -64;
  heavens(stage);
  land.draw((pen) => {
    pen.solid(
      rough(chance, "M-170 110V-110L-70-122-10-104 50-96 84-50 122-30 170 40V110Z", 14, 3),
      7,
    );
    const strata =
      "M-150-70L-40-84M10-70L70-56M-150-10L-50-24M40-8L120 4M-140 46L-40 40M44 50L150 60";
    pen.cut(
      rough(chance, `${strata}M-96-76L-104-18M62-54L70-4M-70-20L-62 40M104 4L98 54`, 12, 2.5),
    );
    pen.hatch(
      rough(
        chance,
        "M-150-68L-40-82V-72L-150-56ZM-150-8L-50-22V-12L-150 4ZM40-6L120 6V16L40 4Z",
        14,
        2,
      ),
    );
    pen.at({ x }, () => {
      pen.hollow(rough(chance, "M-60 8L-50-26-8-38 34-30 48 8Z", 14, 2));
      pen.at(
        [
          { x: -6, y: 8 },
          { x: 8, y: 42, wide: -1.15 },
          { x: -2, y: 76, wide: 1.3 },
        ],
        () => {
          pen.solid(rough(chance, "M-56 0H50L58 14 54 34H-62Z", 16, 2), 7);
        },
      );
    });
  }, "silver");
  land.draw((pen) => thicket(pen, "M-60-140-122-122", 40), "green");
  ground(stage, "green", 100);
  land.draw((pen) => {
    const y = empty ? 132 : 108;
    const pool = oval(x / 2, y, 104, empty ? 34 : 14);
    pen.solid(pool, 0);
    pen.fine(streaks(chance, pool, 3.6, 50, 0.5));
    stones(
      pen,
      times(9, (stone) => ({
        x: x / 2 + 106 * Math.cos(stone * 0.393),
        y: y + 4 + (empty ? 36 : 14) * Math.sin(stone * 0.393),
        scale: between(chance, 1, 1.9) * (empty ? 1 : 0.7),
      })),
    );
    pen.at({ x }, () => {
      pen.at(
        [
          { x: -12, y: 2, wide: 0.7 },
          { x: 6, y: 39 },
          { x: -4, y: 74, wide: 1.3 },
        ],
        () => {
          pen.solid("M-16 0H16Q24 4 24 38H-24Q-24 4-16 0", 0);
          pen.fine("M-12 2Q-18 8-18 30M-6 4L-9 36M1 2V26M7 5L9 36M12 2Q18 8 18 28");
        },
      );
      pen.blank(billowed(chance, oval(-4, 112, 42, 6), 12));
    });
  }, "blue");
  land.draw((pen) => fern(pen, { x: 112, y: 112 }));
  front.draw((pen) => fern(pen, { x: -108, y: 192, scale: 0.8 }));
}

export function flower(stage: Stage): void {
  const { sky, land, chance, empty } = stage;
  const y = empty ? -40 : -70;
  sky.tint(PLATE, "yellow", 0.12);
  sky.rule(broken(chance, rays(0, y, 100, 220, 50), 120, 0.7), INK, 0.5, 0.6);
  land.draw((pen) => {
    thicket(pen, "M-112 80 114 78", 54);
  }, "green");
  ground(stage, "green", 100);
  land.draw((pen) => {
    pen.rod(`M0 ${y}C-16 30 14 70 0 124`, 10, 18);
    pen.both(() => {
      pen.solid("M4 122C10 60 70 50 104 92C70 84 60 128 4 122", 7);
      pen.line("M4 122Q44 70 104 92", 0.9);
    });
  }, "green");
  const head = { y, turn: between(chance, 0, 40) };
  land.draw((pen) => {
    const petal = "M-6 0C-40-30-30-64 0-84C30-64 40-30 6 0Z";
    const veins = "M0-4V-62M-3-6Q-16-30-12-54M3-6Q16-30 12-54M5-6Q22-26 21-44";
    for (const whorl of [{ scale: 1.04 }, { scale: 0.66, turn: 26 }]) {
      pen.at(head, () =>
        pen.at(whorl, () =>
          pen.at(around(0, 0, 14, 7), () => {
            pen.solid(petal, 0);
            pen.fine(veins);
          }),
        ),
      );
    }
  }, ACCENT);
  land.draw((pen) => {
    pen.ball(0, y, 20);
    pen.black(oval(0, y, 9));
    pen.line(rays(0, y, 12, 30, 18), 0.9);
    pen.line(repeated("M0 0", around(0, y, 31, 18)), 3.4);
  }, "yellow");
  turf(stage);
}

export function chest(stage: Stage): void {
  const { sky, land, front, chance, empty } = stage;
  sky.tint(PLATE, "brown", 0.14);
  sky.rule(hatching(box(-150, -190, 300, 200), 3.4, 90), INK, 0.5, 0.6);
  ground(stage, "brown");
  land.draw((pen) => {
    pen.slab(box(-130, -150, 260, 256), 0, 4);
    pen.fine(rungs("M-130-150H130M-130 106H130", 10));
    for (const y of [-84, -14]) {
      for (const [index, x] of [-104, -72, 74, 104].entries()) {
        const high = between(chance, 22, 44);
        pen.solid(box(x - 11, y - high, 22, high), index % 2 ? 3 : 6);
        pen.rod(`M${x - 9} ${y - high}H${x + 9}`, 5);
      }
      pen.slab(box(-134, y, 268, 7), 0, 4);
    }
  }, "white");
  land.draw((pen) => {
    pen.at({ x: -116, y: 128 }, () => {
      pen.solid("M-20 0Q-30-32-20-64H20Q30-32 20 0Z", 7);
      pen.fine("M-10 0Q-15-32-10-64M0 0V-64M10 0Q15-32 10-64");
      pen.line("M-23-12H23M-23-52H23", 2.4);
    });
    pen.at(
      [
        { x: 114, y: 130 },
        { x: 118, y: 86, scale: 0.75, turn: between(chance, -4, 4) },
      ],
      () => {
        pen.slab(box(-24, -42, 48, 42), 7, -4);
        pen.line(lines(box(-18, -36, 36, 30), "M-18-10L14-36M-14-6L18-32"), 0.8);
      },
    );
    if (!empty) return;
    pen.at({ x: -6, y: 152 }, () => {
      pen.hatch(oval(14, 2, 78, 8), 2.2, 0);
      pen.slab("M-58 0V-48Q-58-72-44-72H44Q58-72 58-48V0Z", 12, -7);
      pen.fine(rungs("M-56-64V-8M56-64V-8", 7));
      pen.line("M-58-46H58L70-53", 2);
      pen.blank(repeated(box(-5, -72, 10, 72), [{ x: -34 }, { x: 34 }]));
      studs(pen, "M-34-66V-6M34-66V-6", 6, 1.4);
      pen.blank(box(-8, -52, 16, 20));
      pen.black("M-2.5-45H2.5L1-42 2.5-36H-2.5L-1-42Z");
    });
  }, "brown");
  front.draw((pen) => stones(pen, strewn(chance, 3, [-110, 110], [182, 194], [0.5, 0.9])));
}

export function eye(stage: Stage): void {
  const { land, chance, empty } = stage;
  const y = -92;
  heavens(stage, "violet");
  land.draw((pen) => {
    const tiers = "M-170-10Q0 70 170-10V104H-170Z";
    pen.solid(tiers, 0);
    pen.line(rungs("M-170-10V100M170-10V100", 8, 20).slice(2), 0.8);
    pen.line(repeated("M0 0V-2", strewn(chance, 90, [-145, 145], [40, 98])), 2.6);
  }, "white");
  floor(stage, "white", 5);
  land.draw((pen) => {
    pen.both(() => {
      pen.rod(`M132 126Q134 0 78 ${y}`, 14, 8);
      pen.solid(box(116, 114, 32, 16), 4);
    });
    pen.solid(circles(0, y, 80), 5);
    studs(pen, oval(0, y, 73), 25, 2);
    pen.ball(-82, y, 9);
    pen.ball(82, y, 9);
  }, "yellow");
  land.draw((pen) => {
    pen.solid(oval(0, y, 66), 10);
    pen.blank(placed("M-60 0Q0-62 60 0Q0 58-60 0", { y }));
    pen.cut(placed("M-62 1Q0-63 62 1", { y }), 4);
  }, "blue");
  land.draw((pen) => {
    pen.at({ x: between(chance, -6, 6), y: y + 1 }, () => {
      pen.solid(oval(0, 0, 27), 0);
      pen.fine(rays(0, 0, 14, 26, 36));
      pen.black(oval(0, 3, 13));
      pen.glint(arc(0, 2, 9, 9, 200, 250), 3.4);
    });
  }, ACCENT);
  land.tint("M-44-24H44L92 150Q0 184-92 150Z", "yellow", 0.16);
  if (!empty) return;
  land.draw((pen) => {
    pen.solid("M-52 138V150Q0 170 52 150V138Z", 6);
    pen.solid(oval(0, 138, 52, 11), 0);
    pen.line(rungs(lines(arc(0, 138, 44, 8, 180, 360), arc(0, 92, 44, 8, 180, 360)), 9), 2);
    pen.rod(arc(0, 92, 46, 8, 170, 370), 5);
  }, "brown");
}
