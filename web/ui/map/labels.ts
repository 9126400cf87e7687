/** Finds each of the map's labels a place where it covers no other, no site and not the pin. */

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Spot = [x: number, y: number];

export interface Wanted {
  text: string;
  kind: "mover" | "place" | "note" | "region";
  /** Where its middle might go, the best first, for a label of this size. */
  spots(width: number, height: number): Spot[];
}

export interface Label extends Box {
  text: string;
  kind: Wanted["kind"];
  size: number;
}

const SIZES = { mover: 25, place: 25, note: 21, region: 22 };
/** Of the type's size: the height of its line, and the widths of its letters. */
const LINE = 1.4;
const WIDTHS: [RegExp, number][] = [
  [/[ ,.'’·iljtfrI]/, 0.28],
  [/[mwMW]/, 0.72],
  [/[a-z0-9]/, 0.45],
  [/[\0-\u052f]/, 0.58],
];
const CLEARANCE = 3;

export const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const boxAt = ([x, y]: Spot, width: number, height = width): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

/** The page sets each label to exactly this width, so the estimate holds in any font. */
const ems = (text: string) =>
  [...text].reduce((sum, letter) => sum + (WIDTHS.find(([of]) => of.test(letter))?.[1] ?? 1), 0);

/** Earlier labels have first choice. One with no free spot is left out. */
export function placeLabels(wanted: Wanted[], obstacles: Box[]): Label[] {
  const taken = [...obstacles];
  return wanted.flatMap(({ text, kind, spots }) => {
    const size = SIZES[kind];
    const [width, height] = [ems(text) * size * (kind === "region" ? 1.15 : 1), LINE * size];
    const spot = spots(width, height).find((each) => {
      const room = boxAt(each, width + 2 * CLEARANCE, height + CLEARANCE);
      return !taken.some((box) => overlap(box, room));
    });
    if (!spot) return [];
    const label = { text, kind, size, ...boxAt(spot, width, height) };
    taken.push(label);
    return [label];
  });
}

/** Below a site or above it, slid either way if need be, and then to each side. */
export const around =
  ({ x, y }: { x: number; y: number }, reach: number) =>
  (width: number, height: number): Spot[] => {
    const [across, down] = [reach + width / 2 + CLEARANCE + 1, reach + height / 2 + CLEARANCE];
    const rows = (...heights: number[]) =>
      heights.flatMap((by) =>
        [0, -0.25, 0.25, -0.48, 0.48].map((slide): Spot => [x + slide * width, y + by]),
      );
    const beside = [across, -across].flatMap((by) => [0, 20].map((dip): Spot => [x + by, y + dip]));
    return [...rows(down, -down), ...beside, ...rows(down + height, -down - height - 8)];
  };
