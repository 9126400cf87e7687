/** Ways of wearing the hair. Each lock is two rails, and the hair runs between them. */

import { lines } from "../figure/pen/path.ts";
import { along, enclosed, repeated, spiral } from "../figure/pen/shapes.ts";
import type { Easel } from "./easel.ts";
import type { Face } from "./face.ts";
import { flow, sable, scalloped } from "./parts.ts";

/** Any hair that is not black has a colour, at some strength. */
const HUES: ([colour: string, opacity: number] | undefined)[] = [
  undefined,
  undefined,
  ["brown", 0.8],
  ["orange", 0.45],
  ["silver", 0.3],
  ["brown", 0.4],
];

const SWEPT = [
  "M-16-98C-50-98-62-64-52-30M-16-70Q-44-66-50-32",
  "M-16-98C44-110 76-70 58-26M-16-70C14-62 36-62 45-14",
];

const STYLES: { locks: string[]; curls?: string[] }[] = [
  { locks: [...SWEPT, "M20-76Q6-48-30-46M-20-80Q-24-60-30-46"] },
  {
    locks: [
      "M-14-98C-62-98-56-56-64-30C-70-8-56 0-64 14Q-62 30-44 32M-14-70C-44-62-48-46-49-24C-54-4-48 14-44 32",
      "M-14-98C56-112 70-60 70-34C80-10 66 0 74 16Q70 38 42 38M-14-70C16-52 38-62 40-30C50-10 40 10 42 38",
    ],
  },
  {
    locks: [],
    curls: ["M-50-14C-76-40-62-102 2-102C70-102 84-40 64-4L58-28 44-22Q40-54 6-58Q-40-62-48-38Z"],
  },
  {
    locks: [
      "M60-30Q74 0 72 30M50 4Q46 26 72 30",
      ...SWEPT,
      "M-24-80Q-62-70-64-36M-20-66Q-44-48-64-36",
      "M20-84Q64-72 74-36M14-64Q44-44 74-36",
    ],
  },
  {
    locks: [
      "M0-98C-58-100-72-40-52 8M0-90C-40-80-50-50-50 0",
      "M0-98C70-104 82-30 56 22M0-90C36-80 50-40 40 6",
      "M30-90Q-40-100-50-34M40-62Q-10-44-50-34",
    ],
  },
  {
    locks: [
      "M0-98C-50-104-72-56-58-20M-6-72Q-40-62-49-22",
      "M0-98C60-108 84-56 64-16M-6-72C10-56 42-56 46-22",
      "M64-18Q80 6 66 28M54 4Q46 22 66 28",
    ],
  },
];

export function drawHair(easel: Easel, face: Face): void {
  const { locks = [], curls = [] } = STYLES[Math.floor(face.hair * STYLES.length)] ?? {};
  const hue = HUES[Math.floor(face.hue * HUES.length)];
  const masses = [
    ...locks.map((rails) => {
      const [outer = [], inner = []] = lines(rails);
      const area = [enclosed(outer, inner)];
      return { area, strands: flow(rails, hue ? 8 : 5) };
    }),
    ...curls.map((outline) => ({
      area: scalloped(outline, 36),
      strands: repeated(
        spiral(0, 0, 5, 1.3),
        along("M-54-28C-62-80 50-84 54-34M-52-62C-36-104 60-106 64-30", 15),
      ),
    })),
  ];
  for (const { area, strands } of masses) {
    if (hue) easel.body(area, ...hue).line(strands, 0.75);
    else {
      const pen = easel.pen();
      sable(pen, area);
      pen.glint(strands, 0.5);
    }
  }
}
