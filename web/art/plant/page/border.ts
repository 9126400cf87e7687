/** The ruled border. At the forest's edge it is true; further in, it takes root. */
import { along, type Curve, coil, symmetric } from "../ink/curves.ts";
import {
  heading,
  hump,
  lerp,
  mix,
  type Point,
  placing,
  pose,
  pt,
  series,
  step,
} from "../ink/geometry.ts";
import { FINE, FIRM, type Mark } from "../ink/marks.ts";
import { Pen } from "../ink/pen.ts";
import type { Specimen } from "../specimen.ts";

const CORNERS = [pt(6, 6), pt(294, 6), pt(294, 394), pt(6, 394)];
const LEAFLET = symmetric("0,0 3.4,-4 2,-8 0,-11");

/** A line between two points that strays to its right by up to `stray`. */
function rule(from: Point, to: Point, stray: number, phase: number): Curve {
  return series(stray ? 24 : 2, (t) =>
    step(
      mix(from, to, t),
      heading(from, to) + 90,
      stray * hump(t) ** 0.4 * (1 + Math.sin(t * 24 + phase)),
    ),
  );
}

export function drawBorder({ strangeness, chance, foliage }: Specimen): Mark[] {
  const pen = new Pen();
  CORNERS.forEach((corner, index) => {
    const next = CORNERS[(index + 1) % CORNERS.length] ?? corner;
    const inset = (point: Point): Point =>
      pt(point.x + Math.sign(150 - point.x) * 2.5, point.y + Math.sign(200 - point.y) * 2.5);
    const inner = rule(inset(corner), inset(next), 2.6 * strangeness ** 2, chance.between(0, 6));
    pen.line([corner, next], FIRM);
    pen.line(inner, 0.45);
    const sprouts = series(strangeness ** 1.5 * 6, (t) =>
      along(inner, lerp(0.14, 0.86, t) + chance.spread(0.07)),
    );
    pen.body(
      sprouts.map((at) => LEAFLET.map(placing(at, at.angle + chance.between(30, 70)))),
      foliage,
      FINE,
    );
    pen.line(
      sprouts.filter((_, nth) => nth % 2).map((at) => coil(pose(at, at.angle + 150), 30, -1.4)),
      0.45,
    );
  });
  return pen.marks;
}
