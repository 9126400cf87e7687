/** The oval: its ground, which changes with depth, and the mount that is cut round it. */

import { DEGREE, type Line, lines, type Point, times } from "../figure/pen/path.ts";
import { box, repeated, rungs } from "../figure/pen/shapes.ts";
import { hatching } from "../figure/pen/tone.ts";
import type { Easel } from "./easel.ts";

const RUNNER =
  "M0 0Q6 14 0 28Q-4 44 3 62M3 10Q-10 16-14 30L-22 36M-12 25L-9 38M1 24Q12 30 15 44L13 52M12 36L21 39M-1 40L-10 52";

/** A little fuller than an ellipse, to leave room for the shoulders. */
function rimAt(angle: number, inset: number): Point {
  const full = (share: number) => Math.sign(share) * Math.abs(share) ** 0.92;
  return [
    (147 - inset) * full(Math.cos(angle * DEGREE)),
    10 + (197 - inset) * full(Math.sin(angle * DEGREE)),
  ];
}

function rim(inset: number): Line[] {
  return [times(91, (step) => rimAt(step * 4, inset))];
}

/** `depth` is from 0 to 5. */
export function drawGround(easel: Easel, depth: number): void {
  const field = rim(8);
  const pen = easel.pen();
  pen.line(hatching(field, 3, 0), 0.5);
  if (!depth) return;
  easel.paint(field, "night", depth / 9);
  for (let band = 1; band <= depth; band++) {
    easel.paint(lines(field, rim(8 + band * 9)), "accent", 0.07);
  }
  const runners = times(15, (index) => {
    const angle = 152 + index * 17;
    const [x, y] = rimAt(angle, 7);
    const scale = (0.6 + easel.chance() * 0.5) * (0.2 + depth * 0.17);
    return { x, y, scale, turn: angle + 90, wide: index % 2 ? 1 : -1 };
  });
  easel.streak(repeated(RUNNER, runners), "accent", 0.9 + depth / 8);
}

/** The mount is opaque, and trims the sitter to the oval. */
export function drawMount(easel: Easel): void {
  easel.paint(lines(box(-170, -210, 340, 450), rim(9)), "paper");
  const pen = easel.pen();
  pen.line(rim(9), 2.4);
  pen.line(rim(1), 1);
  pen.fine(rungs(lines(rim(4), rim(8)), 140));
}
