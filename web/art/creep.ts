/** What X does to the margins. Each is drawn from the corner at 0,0 of a box 240 wide. */
import type { MapStyle } from "../engine/types.ts";
import { type Chance, seeded } from "./random.ts";

type Step = { x: number; y: number; heading: number };

export interface Creep {
  lines: string;
  fills: string;
}

/** What `stage` adds to the stages before it. */
export function creep(style: MapStyle, seed: string, stage: number): Creep {
  const chance = seeded(`${seed}/${stage}`);
  const along = 8 + chance() * 26 * stage;
  const start = stage % 2 ? { x: along, y: -2, heading: 0.75 } : { x: -2, y: along, heading: 0.82 };
  return { rings: tendril, rooms: crack, hexes: stare }[style](chance, start, stage);
}

const at = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function ahead({ x, y, heading }: Step, far: number, turn = 0): Step {
  const way = heading + turn;
  return { x: x + Math.cos(way) * far, y: y + Math.sin(way) * far, heading: way };
}

function lens(from: Step, length: number, width: number): string {
  const middle = ahead(from, length / 2);
  const [left, right] = [ahead(middle, width, -Math.PI / 2), ahead(middle, width, Math.PI / 2)];
  const tip = ahead(from, length);
  return `M${at(from.x, from.y)}Q${at(left.x, left.y)} ${at(tip.x, tip.y)}Q${at(right.x, right.y)} ${at(from.x, from.y)}`;
}

function tendril(chance: Chance, start: Step, stage: number): Creep {
  const steps = 26 + stage * 5;
  const hand = stage % 2 ? -1 : 1;
  let here = start;
  let lines = `M${at(here.x, here.y)}`;
  let fills = "";
  for (let step = 1; step <= steps; step++) {
    const curl = Math.max(0, step - steps + 14);
    here = ahead(here, 3.4 - curl * 0.15, hand * (0.07 * Math.sin(step / 4) - curl * 0.055));
    lines += `L${at(here.x, here.y)}`;
    if (!curl && step % 4 === 0)
      fills += lens(ahead(here, 0, step % 8 ? 0.9 : -0.9), 10 + chance() * 9, 6);
  }
  if (stage > 2)
    for (let petal = 0; petal < 5; petal++) fills += lens(ahead(here, 1, petal * 1.257), 11, 7);
  return { lines, fills };
}

function crack(chance: Chance, start: Step, stage: number): Creep {
  let fills = "";
  const run = (from: Step, steps: number) => {
    let here = from;
    for (let left = steps; left > 0; left--) {
      const next = ahead(
        { ...here, heading: from.heading },
        8 + chance() * 9,
        (chance() - 0.5) * 1.7,
      );
      const wide = left * 0.34;
      fills += `M${at(here.x - wide, here.y + wide)}L${at(next.x - wide + 0.34, next.y + wide - 0.34)}L${at(next.x, next.y)}L${at(here.x, here.y)}z`;
      if (left > 2 && chance() < 0.45) run(ahead(next, 0, chance() < 0.5 ? 0.7 : -0.7), left >> 1);
      here = next;
    }
  };
  run(start, 4 + stage);
  return { lines: "", fills };
}

function stare(chance: Chance, start: Step, stage: number): Creep {
  const size = 24 + stage * 5;
  const centre = { ...ahead(start, size), heading: (chance() - 0.5) * 0.7 };
  const lashes = [-2.4, -2, -1.57, -1.14, -0.74].map((turn) => {
    const [root, tip] = [ahead(centre, size * 0.34, turn), ahead(centre, size * 0.48, turn)];
    return `M${at(root.x, root.y)}L${at(tip.x, tip.y)}`;
  });
  const pupil = size * 0.15;
  return {
    lines: lens(ahead(centre, -size / 2), size, size * 0.45) + lashes.join(""),
    fills: `M${at(centre.x - pupil, centre.y)}a${pupil} ${pupil} 0 1 0 0-.1z`,
  };
}
