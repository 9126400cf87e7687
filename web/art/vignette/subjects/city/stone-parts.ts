/** Pieces that the buildings of the city share. */

import { lines, type Place, type Shape } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  arc,
  box,
  oval,
  paired,
  rays,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { hatching } from "../../../figure/pen/tone.ts";

/** The joints of stones or bricks, laid in level courses across an area. */
export function courses(pen: Pen, area: Shape, high: number, long: number): void {
  const beds = hatching(lines(area), high, 0);
  pen.fine(beds);
  for (const [[from, y], [to]] of beds) {
    const above = beds.filter(([[, level]]) => Math.abs(level - y + high) < 1);
    const start = (Math.floor(from / long) + (Math.round(y / high) % 2) / 2) * long;
    for (let x = start; x < to - 2; x += long) {
      const covered = (at: number) => above.some(([[a], [b]]) => at > a + 2 && at < b - 2);
      if (x < from + 2 || !covered(x)) continue;
      pen.fine(`M${x} ${y}V${y - high}`);
      if (x + long < to && covered(x + long) && pen.chance() < 0.17)
        pen.hatch(box(x, y - high, long, high), 2.2);
    }
  }
}

/** A wall with its thickness showing on the right. */
export function walling(pen: Pen, face: Shape, high = 14, long = 30): void {
  pen.slab(face, 9, -4);
  courses(pen, face, high, long);
}

/** A fluted column, 24 wide, with its foot at the origin. */
export function shaft(pen: Pen, high: number): void {
  pen.solid(`M-12 0L-10 ${-high}H10L12 0Z`, 5);
  pen.fine(rungs(`M-7-6H7M-6 ${10 - high}H6`, 4));
  pen.solid(box(-16, -6, 32, 6), 0);
  pen.solid(box(-15, -high, 30, 7), 0);
  pen.both(() => {
    pen.solid(oval(14, 7 - high, 6), 0);
    pen.black(oval(14, 7 - high, 2));
  });
}

/** A tumbled block at each point of some path data. */
export function blocks(pen: Pen, where: string, scale = 1): void {
  for (const spot of spots(where)) {
    const place = {
      ...spot,
      turn: pen.chance() * 70 - 35,
      scale: scale * (0.7 + pen.chance() / 2),
    };
    pen.at(place, () => pen.slab("M-12-6H9L12-3V7H-12Z", 4, -4));
  }
}

/** An open eye, 100 wide, that looks `aside` from straight ahead. */
export function stare(pen: Pen, place: Place, aside = 0): void {
  const lids = "M-50 0Q0-54 50 0Q0 50-50 0";
  pen.at(place, () => {
    pen.blank(lids);
    pen.line(oval(aside, 0, 22), 1.4);
    pen.fine(rays(aside, 0, 12, 22, 26));
    pen.black(oval(aside, 0, 13));
    pen.blank(oval(aside - 6, -6, 5));
    pen.cut("M-52 1Q0-55 52 1", 4);
  });
}

/** A tower 290 high with an eye at the top, and its foot at the origin. */
export function lookout(pen: Pen, aside: number): void {
  const body = "M-40 0L-27-186H27L40 0Z";
  pen.solid(body, 13);
  courses(pen, body, 13, 22);
  pen.black("M-11 0V-26Q0-44 11-26V0ZM-8-84V-100Q-5-106-2-100V-84ZM3-136V-152Q6-158 9-152V-136Z");
  pen.solid("M-27-172L-40-188H40L27-172Z", 9);
  pen.solid(box(-45, -195, 90, 8), 2);
  pen.solid(symmetric("M0-294L4-282C46-276 58-226 36-195H0"), 9);
  pen.black(oval(0, -232, 41, 33));
  stare(pen, { y: -231, scale: 0.82 }, aside);
  pen.glint(arc(0, -232, 37, 29, 215, 325), 0.8);
}

/** A striped cloth between two rails, with a scalloped edge along the second. */
export function canopy(pen: Pen, back: string, front: string, stripes: number): void {
  const seams = rungs(back + front, stripes + 1);
  seams.slice(1).forEach(([[x, y] = [0, 0], [toX, toY] = [0, 0]], index) => {
    const [[atX, atY] = [0, 0], [endX, endY] = [0, 0]] = seams[index] ?? [];
    const stripe = `M${atX} ${atY}L${x} ${y} ${toX} ${toY}C${toX} ${toY + 22} ${endX} ${endY + 22} ${endX} ${endY}Z`;
    pen.solid(stripe, 0);
    if (index % 2) pen.hatch(stripe, 1.3, 80);
  });
  pen.line(front);
}

/** A jar about 50 high, with its foot at the origin. */
export function crock(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.line(paired("M7-44Q22-46 15-32"), 2);
    pen.solid(symmetric("M0-50H9L6-42C24-34 20-14 8 0H0"), 6);
    pen.black("M-16-29H16L17-23H-17Z");
  });
}

/** A tuft of dry weed at each point of some path data. */
export function weeds(pen: Pen, where: string): void {
  pen.cut(repeated("M0 0Q-2-10-10-16M1 0Q0-14 3-24M2 0Q6-10 13-13", spots(where)), 1.4);
}
