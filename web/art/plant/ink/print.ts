/** Turns marks into compact SVG. */
import type { Curve } from "./curves.ts";
import { boxAround, mix, type Point, pt } from "./geometry.ts";
import { isShading, type Mark } from "./marks.ts";

/** Coordinates are printed as whole eighths of a unit, which is shorter than decimals. */
const GRID = 8;
const MOST_BYTES = 58_000;

/** Control points snap to even numbers, so the midpoints between them are whole and `t` never drifts. */
const snap = ({ x, y }: Point): Point =>
  pt(2 * Math.round((x * GRID) / 2), 2 * Math.round((y * GRID) / 2));

const spacedNumber = (value: number): string => (value < 0 ? `${value}` : ` ${value}`);
const offset = (from: Point, to: Point): string =>
  spacedNumber(to.x - from.x) + spacedNumber(to.y - from.y);

/** Each `t` ends midway between two control points, and so implies the next by reflection. */
function pathData(curves: readonly Curve[], closed: boolean): string {
  let data = "";
  let cursor = pt(0, 0);
  const advance = (to: Point): string => {
    const text = offset(cursor, to);
    cursor = to;
    return text;
  };
  for (const curve of curves) {
    const points = curve.map(snap);
    const first = points[0] ?? cursor;
    const last = points.at(-1) ?? cursor;
    if (points.length < 3) {
      data += `m${advance(first).trimStart()}${advance(last)}`;
      continue;
    }
    data += `m${advance(closed ? mix(last, first, 0.5) : first).trimStart()}`;
    const controls = closed ? points : points.slice(1, -1);
    controls.forEach((control, index) => {
      const next = controls[index + 1];
      const end = next || closed ? mix(control, next ?? first, 0.5) : last;
      if (index === 0) data += `q${offset(cursor, control).trimStart()}${advance(end)}`;
      else data += index === 1 ? `t${advance(end).trimStart()}` : advance(end);
    });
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
  return (right - left + bottom - top) * (isShading(mark) ? 0.05 : 1);
}

/** Prints a drawing. One too crowded for the size limit loses its least important marks. */
export function print(marks: readonly Mark[]): string {
  const printed = marks.map((mark) => ({ mark, text: element(mark) }));
  let excess = printed.reduce((sum, { text }) => sum + text.length, -MOST_BYTES);
  if (excess > 0) {
    const ranked = printed.map((entry) => ({ entry, rank: importance(entry.mark) }));
    for (const { entry } of ranked.sort((a, b) => a.rank - b.rank)) {
      excess -= entry.text.length;
      entry.text = "";
      if (excess <= 0) break;
    }
  }
  const ink =
    'fill="none" stroke="currentColor" stroke-width="0" stroke-linecap="round" stroke-linejoin="round"';
  return `<g transform="scale(${1 / GRID})" ${ink}>${printed.map(({ text }) => text).join("")}</g>`;
}
