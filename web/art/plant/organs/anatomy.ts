/**
 * Parts borrowed from animals. Faces are 100 across and centred; limbs grow 100 up from the
 * origin.
 */
import { along, arc, cornered, oval, refined, symmetric, trace } from "../ink/curves.ts";
import { hump, lerp, ORIGIN, pt, series, shift, step } from "../ink/geometry.ts";
import { BOLD, FINE, FIRM, HAIR, type Wash } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { diluted, TINTS } from "../palette.ts";
import type { Specimen } from "../specimen.ts";

export function drawEye(pen: Pen): void {
  const lid = refined(trace("-52,2 -26,-32 24,-34 52,2"));
  const iris = pt(5, -4);
  pen.body("-52,2! -26,-32 24,-34 52,2! 24,30 -24,30", TINTS.white);
  pen.loop(oval(iris, 22), FIRM, TINTS.blue);
  pen.line(
    series(Math.min(28, pen.scale * 50), (t) => [step(iris, t * 347, 13), step(iris, t * 347, 21)]),
    HAIR,
  );
  pen.blot(oval(iris, 11));
  pen.body(oval(shift(iris, -7, -7), 4.5), undefined, 0);
  pen.line(lid, BOLD * 1.3);
  pen.line(
    series(9, (t) => {
      const root = along(lid, lerp(0.12, 0.88, t));
      return [root, step(root, root.angle - 90, 10), step(root, lerp(-62, 62, t), 19)];
    }),
  );
}

export function drawFace(pen: Pen, skin: Wash): void {
  pen.solid(symmetric("0,-54 30,-50 44,-16 38,26 16,54 0,56"), skin, 0.24);
  for (const side of [-1, 1]) {
    const half = pen.at(ORIGIN, 0, 1, side);
    half.line("7,-20 18,-28 32,-20; 8,-9 18,-17 29,-9", FIRM);
    half.line("9,-8 19,-3 28,-8; 11,16 18,22 20,31", HAIR);
    half.blot(oval(pt(18, -9), 4.2));
  }
  pen.line("5,-16 4,0 10,14 2,18 -6,15");
  pen.loop(symmetric("0,27 5,25 15,31! 6,38 0,38"), HAIR, skin);
  pen.line("-15,31 0,32 15,31; -5,45 0,44 5,45");
}

/** A pair of jaws, agape. */
export function drawMouth(pen: Pen): void {
  pen.body("-56,0! -30,-36 30,-36 56,0! 30,38 -30,38", TINTS.pink);
  const gape = "-48,0! -26,-27 26,-27 48,0! 26,29 -26,29";
  pen.loop(gape, FINE, TINTS.red);
  pen.shade(gape, 1.5);
  for (const jaw of [-1, 1]) {
    const teeth = series(6, (t) => {
      const depth = hump(lerp(0.14, 0.86, t));
      const root = pt(lerp(-33, 33, t), jaw * (6 + 21 * depth));
      const bite = -jaw * (9 + 12 * depth);
      return [
        ...cornered([shift(root, -6, 0)]),
        shift(root, -5, bite),
        shift(root, 5, bite),
        ...cornered([shift(root, 6, 0)]),
      ];
    });
    pen.body(teeth, TINTS.white, FINE);
  }
}

export function drawHand(pen: Pen, { foliage }: Specimen): void {
  pen.solid(
    `-4,0! -6,-18 -14,-28 -28,-38 -42,-56 -34,-62 -19,-46! -22,-66 -27,-92 -16,-95 -11,-64! -9,-84 -7,-105
     4,-104 2,-64! 8,-80 13,-99 23,-95 13,-61! 22,-70 30,-84 38,-78 23,-54 20,-34 7,-18 4,0!`,
    diluted(foliage, 0.7),
    0.22,
  );

  pen.line(
    "-16,-50 -6,-42 -4,-26; -12,-56 4,-52 17,-46; -22,-76 -15,-77; -7,-82 1,-82; 9,-77 16,-75; 22,-68 27,-64; -31,-50 -26,-45",
  );
}

export function drawEar(pen: Pen): void {
  pen.solid(
    "-10,-6 -16,-40 -26,-70 -8,-102 28,-98 42,-66 28,-32 18,0 0,6",
    diluted(TINTS.pink, 0.6),
    0.34,
  );
  pen.line(
    "-8,-58 -16,-72 -4,-92 24,-89 33,-66 20,-32; 0,-78 18,-76 21,-56 10,-34 0,-24 -8,-30; -12,-52 -2,-46 -8,-36",
    FIRM,
  );
  pen.blot("-4,-58 8,-58 9,-42 0,-32 -1,-46");
  pen.line(arc(pt(4, -10), 8, 7, 100, 240), HAIR);
}

export function drawFeather(pen: Pen, { tint, chance }: Specimen): void {
  pen.body(
    "0,-14! 14,-24 17,-46! 8,-46! 17,-54 14,-84 2,-102! -11,-84 -15,-66! -6,-58! -15,-59 -14,-26",
    diluted(tint, 0.7),
    FINE,
  );
  const barbs = series(Math.min(24, pen.scale * 34), (t) =>
    [-1, 1].map((side) => {
      const root = pt(0, -lerp(16, 86, t));
      return [root, step(root, side * 46, 8 + 12 * hump(lerp(0.15, 0.9, t)))];
    }),
  );
  const down = series(6, (t) => [
    pt(0, -14),
    pt(lerp(-12, 12, t), -14),
    chance.near(pt(lerp(-18, 18, t), -10), 5),
  ]);
  pen.line([...barbs.flat(), ...down], HAIR);
  pen.line("0,0 0,-30 0,-60 2,-98", FIRM);
}
