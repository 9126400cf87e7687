/** People who are off their feet. */

import type { Pen } from "../../../figure/pen/pen.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { cloth } from "./parts/cloth.ts";
import { coat, NECK } from "./parts/dress.ts";
import { hat, head } from "./parts/heads.ts";
import { arm, leg } from "./parts/limbs.ts";

export function sleeper(pen: Pen): void {
  const [tone, legs] = pick(pen, ["black", "pale"], ["tweed", "black"], ["pale", "black"]);
  pen.floor(138, 128, 0);
  eitherWay(pen, () => {
    cloth(
      pen,
      "white",
      "M-128 139Q-138 116-126 96L-132 86-118 89Q-84 82-60 112L-56 139Z",
      "M-124 98Q-118 116-122 134M-112 112Q-102 122-102 136",
    );
    leg(pen, legs, "M4 114 50 64 78 126");
    leg(pen, legs, "M4 124 62 124 116 128", { tilt: -72 });
    head(
      pen,
      { x: -101, y: 80, turn: -58 },
      { face: "asleep", beard: pick(pen, undefined, "moustache", "full") },
    );
    if (pen.chance() < 0.5) {
      cloth(
        pen,
        tone === "black" ? "checked" : "striped",
        "M-84 104Q-80 84-62 78Q-30 76-4 92Q20 76 42 54Q54 48 62 62Q76 96 102 114L98 142Q70 136 50 143Q10 137-20 143Q-50 138-78 141Z",
        "M50 62Q36 100 10 134M56 68Q58 104 52 138M64 84Q76 114 88 136M-4 94Q-14 118-36 136",
      );
      cloth(pen, "black", "M-84 104Q-80 84-62 78L-50 78Q-70 104-62 140L-78 141Z");
      return;
    }
    pen.at({ x: 4, y: 113, turn: -76, wide: 0.94 }, () => coat(pen, tone, "short"));
    arm(pen, tone, "M-70 110-32 130-22 100", "loose");
    pen.at({ x: 51, y: 66, turn: 8, scale: 0.9 }, () =>
      hat(pen, pick(pen, "bowler", "slouch", "boater")),
    );
  });
}

export function sitter(pen: Pen): void {
  const [tone, legs] = pick(pen, ["black", "striped"], ["tweed", "black"], ["pale", "black"]);
  pen.floor(140, 88, 0);
  eitherWay(pen, () =>
    pen.at({ x: -14, y: -14, scale: 1.1 }, () => {
      pen.bare(() => {
        pen.rod("M-34 70L-32 134M30 70V134M-46 110H20M-62-44L-40-48M-58-16L-36-20M-54 12L-34 8", 5);
        pen.rod("M-64-62Q-46 40-48 70L-54 140M18 70L20 140", 7, 5);
        pen.ball(-65, -66, 5.5);
        pen.slab("M-52 62H34V71H-52Z", 2, 2);
      });
      arm(pen, tone, "M0-30 18 10 48 28", "loose");
      leg(pen, legs, "M-10 44 56 48 68 124");
      leg(pen, legs, "M-20 48 42 56 42 128");
      pen.at({ x: -18, y: 44, turn: -2 }, () => {
        head(
          pen,
          { ...NECK, turn: pick(pen, 0, 16) },
          {
            face: pick(pen, "plain", "turned", "old"),
            beard: pick(pen, undefined, "moustache", "full"),
            hat: pick(pen, undefined, "bowler", "slouch"),
          },
        );
        coat(pen, tone, "short");
      });
      arm(pen, tone, "M-37-32-30 16 10 36", "loose");
    }),
  );
}
