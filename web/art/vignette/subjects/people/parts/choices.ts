/** The choices that make one figure differ from the next. */

import type { Pen } from "../../../../figure/pen/pen.ts";

export function pick<const T>(pen: Pen, first: T, ...rest: T[]): T {
  return [first, ...rest][Math.floor(pen.chance() * (rest.length + 1))] ?? first;
}

/** People are drawn facing right, toward any second subject. This sometimes turns one away. */
export function eitherWay(pen: Pen, draw: () => void): void {
  pen.at({ wide: pen.chance() < 0.3 ? -1 : 1 }, draw);
}
