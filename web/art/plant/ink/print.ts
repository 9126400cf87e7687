/** Turns marks into compact SVG. */
import { type Curve, pointOf } from "./curves.ts";
import { boxAround, type Point } from "./geometry.ts";
import { isShading, type Mark } from "./marks.ts";

/** Coordinates are printed as whole eighths of a unit, which is shorter than decimals. */
const GRID = 8;
const MOST_BYTES = 59_000;

/**
 * Control points snap to even numbers, so the midpoints between them are whole and `t` never
 * drifts.
 */
const snap = (value: number): number => 2 * Math.round((value * GRID) / 2);

/** Each `t` ends midway between two control points, and so implies the next by reflection. */
function pathData(curves: readonly Curve[], closed: boolean): string {
  let data = "";
  let penX = 0;
  let penY = 0;
  /**
   * Writes the way to the point midway between `a` and `b`, and goes there unless it only `aims`.
   */
  const write = (command: string, a: Point, b: Point, aims = false): void => {
    const dx = (snap(a.x) + snap(b.x)) / 2 - penX;
    const dy = (snap(a.y) + snap(b.y)) / 2 - penY;
    data += `${command || (dx < 0 ? "" : " ")}${dx | 0}${dy < 0 ? "" : " "}${dy | 0}`;
    if (aims) return;
    penX += dx;
    penY += dy;
  };
  for (const curve of curves) {
    const first = pointOf(curve, 0);
    const last = pointOf(curve, curve.length);
    const loops = closed && curve.length > 2;
    write("m", first, loops ? last : first);
    if (curve.length < 3) write("", last, last);
    const start = loops ? 0 : 1;
    const end = curve.length - start;
    for (let index = start; index < end; index++) {
      const control = pointOf(curve, index);
      const next = curve[index + 1] ?? first;
      if (index === start) write("q", control, control, true);
      write(index === start + 1 ? "t" : "", loops || index < end - 1 ? control : last, next);
    }
  }
  return data;
}

function element({ kind, curves, weight, wash }: Mark): string {
  const data = pathData(curves, kind === "body" || kind === "film" || kind === "blot");
  const path = (attributes: string): string => `<path${attributes} d="${data}"/>`;
  const stroke = weight > 0 ? ` stroke-width="${Math.max(2, Math.round(weight * GRID))}"` : "";
  const opacity = wash?.opacity.toFixed(2).slice(1);
  const washed = wash ? ` fill="${wash.colour}" fill-opacity="${opacity}"` : "";
  switch (kind) {
    case "line":
      return path(stroke);
    case "dotted":
      return path(`${stroke} stroke-dasharray="1 ${Math.round(weight * GRID * 2.6)}"`);
    case "stain":
      return path(`${stroke} stroke="${wash?.colour}" stroke-opacity="${opacity}"`);
    case "blot":
      return path(' fill="currentColor"');
    case "film":
      return path(stroke + washed);
    case "body":
      return wash
        ? path(' fill="var(--paper)"') + path(stroke + washed)
        : path(`${stroke} fill="var(--paper)"`);
  }
}

/** How much a mark would be missed: shading least, then whatever is small. */
function importance(mark: Mark): number {
  const { left, top, right, bottom } = boxAround(mark.curves);
  return (right - left + bottom - top) * (isShading(mark) ? 0.02 : mark.kind === "line" ? 0.5 : 1);
}

/** Prints a drawing. One too crowded for the size limit loses its least important marks. */
export function print(marks: readonly Mark[]): string {
  const printed = marks.map((mark) => ({ rank: importance(mark), text: element(mark) }));
  let room = MOST_BYTES;
  for (const entry of printed.toSorted((a, b) => b.rank - a.rank)) {
    if (entry.text.length > room) entry.text = "";
    room -= entry.text.length;
  }
  const ink =
    'fill="none" stroke="currentColor" stroke-width="0" stroke-linecap="round" stroke-linejoin="round"';
  return `<g transform="scale(${1 / GRID})" ${ink}>${printed.map(({ text }) => text).join("")}</g>`;
}
