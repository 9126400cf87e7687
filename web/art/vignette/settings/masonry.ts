/** Walls, floors, arches and columns. */

import { type Line, lines, type Place, type Shape, times } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { arc, box, enclosed, oval, repeated, rungs } from "../../figure/pen/shapes.ts";
import { hatching } from "../../figure/pen/tone.ts";
import { afar, between, broken, strewn } from "./scatter.ts";
import type { Stage } from "./stage.ts";
import { stones } from "./terrain.ts";

/** Where a back wall meets the floor. */
export const SKIRTING = 100;
const WALL = box(-170, -210, 340, 210 + SKIRTING);

/** A round-headed opening about the upright axis. */
export function archway(half: number, top: number, foot: number): Line[] {
  const head = arc(0, top + half, half, half, 180, 360).flat();
  return [[[-half, foot], ...head, [half, foot], [-half, foot]]];
}

/** The dressed stones round such an opening. */
export function surround(pen: Pen, half: number, top: number, foot: number, width: number): void {
  const [inner, outer] = [archway(half, top, foot), archway(half + width, top - width, foot)];
  const [inside, outside] = [inner.flat().slice(0, -1), outer.flat().slice(0, -1)];
  pen.solid([enclosed(outside, inside)], 3);
  const head = (radius: number) => arc(0, top + half, radius, radius, 180, 360);
  const jambs = lines(box(-half - width, top + half, width, foot - top - half));
  const joints = hatching(jambs, width * 1.3, 0);
  pen.line(rungs(lines(head(half), head(half + width)), 12), 0.8);
  pen.line(repeated(joints, [{}, { wide: -1 }]), 0.8);
}

/** The joints of stonework over an area, with a stone here and there in shade. */
export function courses(pen: Pen, area: Shape, height: number): void {
  const beds = hatching(lines(area), height, 0);
  const below = hatching(lines(area), height / 2, 0);
  const joints = beds.flatMap(([[from, y], [to]]) =>
    times(Math.floor((to - from) / (height * 2.2)), (stone) => ({
      x: from + (stone + between(pen.chance, 0.2, 0.9)) * height * 2.2,
      y,
    })).filter(({ x }) =>
      below.some(([a, b]) => Math.abs(a[1] - y - height / 2) < 1 && a[0] < x && x + height < b[0]),
    ),
  );
  const shaded = joints.filter(() => pen.chance() < 0.22);
  pen.fine(
    broken(pen.chance, beds, 90, 0.85),
    repeated(`M0 0V${height}`, joints),
    repeated(hatching(box(1, 1, height, height - 2), 3.4, -55), shaded),
  );
}

/** A floor in perspective. With no `rows` it is boards. */
export function floor({ land, chance }: Stage, wash: string, rows: number): void {
  const point = (x: number, scale: number) => {
    const place = afar(x, scale);
    return [place.x ?? 0, place.y ?? 0] as const;
  };
  const gap = rows ? 56 : 30;
  const seams = times(1 + 840 / gap, (seam) =>
    [0.4, 1.45].map((scale) => point(seam * gap - 420, scale)),
  );
  const joints = times(rows, (row) => [-500, 500].map((x) => point(x, 0.4 * 1.24 ** (row + 1))));
  land.draw((pen) => {
    pen.solid(box(-170, SKIRTING, 340, 130), 0);
    pen.fine(
      seams,
      joints,
      broken(chance, hatching(box(-156, SKIRTING, 312, 14), 2.4, 0), 90, 0.8),
    );
  }, wash);
}

/** A stone wall with some openings, over flags. */
export function stoneRoom(stage: Stage, wash: string, openings: Shape = []): void {
  stage.land.draw((pen) => {
    const wall = lines(WALL, openings);
    pen.solid(wall, 0);
    courses(pen, wall, 17);
  }, wash);
  floor(stage, "white", 5);
}

/** A striped wall with a dado and cornice, over boards. */
export function paperedRoom(stage: Stage, wash: string, openings: Shape = []): void {
  stage.land.draw((pen) => {
    const wall = lines(WALL, openings);
    pen.solid(wall, 0);
    const stripes = hatching(wall, 15, 90);
    pen.fine(repeated(stripes, [{}, { x: 2.5 }]));
    pen.blank(box(-170, -166, 340, 12));
    pen.hatch(box(-170, -154, 340, 6), 2, 0);
  }, wash);
  stage.land.draw((pen) => {
    pen.solid(box(-170, 46, 340, SKIRTING - 46), 0);
    const panels = times(7, (panel) => ({ x: panel * 46 - 156 }));
    pen.line(lines("M-170 51H170M-170 93H170", repeated(box(0, 58, 36, 28), panels)), 0.75);
  }, "brown");
  floor(stage, "brown", 0);
}

/** A fluted column 300 high, or the stump of one. */
export function column(pen: Pen, place: Place, whole = true): void {
  pen.at(place, () => {
    const top = whole ? -276 : -110;
    pen.solid(whole ? "M-18-14L-15-278H15L18-14Z" : "M-18-14L-17-128-6-136 2-118 17-112 18-14Z", 5);
    pen.fine(rungs(`M-11-16H11M-9 ${top}H9`, (place.scale ?? 1) > 0.6 ? 5 : 3));
    pen.solid("M-25 0V-9H-21Q-23-16-17-17H17Q23-16 21-9H25V0Z", 2);
    if (!whole) return;
    pen.solid("M-15-276L-24-291V-300H24V-291L15-276Z", 3);
    pen.fine("M-24-291H24M-15-271H15M-21-9H21");
  });
}

/** An urn, about fifty high. */
export function urn(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.solid("M-9 0L-3-9C-22-18-18-34-8-38L-11-43 0-52 11-43 8-38C18-34 22-18 3-9L9 0Z", 5);
    pen.fine("M-11-43H11M-15-30H15M-8-28L-4-14M0-28V-13M8-28L4-14");
  });
}

/** A tower about 260 high, with a lens in its head. */
export function watchtower(pen: Pen, place: Place): void {
  pen.at(place, () => {
    const shaft = "M-34 0L-25-180H25L34 0Z";
    pen.solid(shaft, 4 + 8 * (place.scale ?? 1));
    if ((place.scale ?? 1) > 0.8) courses(pen, shaft, 11);
    pen.solid("M-25-174L-37-188V-194H-30V-238H30V-194H37V-188L25-174Z", 5);
    pen.solid("M-38-238Q-12-250 0-276Q12-250 38-238Z", 9);
    pen.line("M0-276V-288M-37-188H37M-30-194H30");
    pen.blank(oval(0, -216, 18));
    pen.line(oval(0, -216, 13.5), 0.8);
    pen.black(lines(oval(-2, -214, 7.5), archway(11, -40, 0), archway(3.5, -150, -130)));
  });
}

/** Chips of stone before the subject's feet. */
export function litter({ front, chance }: Stage): void {
  const places = strewn(chance, 3, [-110, 110], [180, 194], [0.5, 0.9]);
  front.draw((pen) => stones(pen, places), "white");
}
