/** People who are off their feet. */

import type { Pen } from "../../../figure/pen/pen.ts";
import { cloth, eitherWay, pick } from "./parts/cloth.ts";
import { coat, NECK } from "./parts/dress.ts";
import { hat, head } from "./parts/heads.ts";
import { arm, leg } from "./parts/limbs.ts";

export function sleeper(pen: Pen): void {
  const [tone, legs] = pick(pen, ["black", "pale"], ["tweed", "black"], ["pale", "black"]);
  pen.floor(138, 128, 0);
  eitherWay(pen, () => {
    cloth(pen, "white", "M-130 138Q-138 100-122 82L-128 70-114 76Q-80 76-52 138Z", "M-122 84Q-118 110-124 132M-114 84Q-100 104-100 134");
    leg(pen, legs, "M0 114 48 62 76 126");
    leg(pen, legs, "M0 122 60 122 118 126", { tilt: -72 });
    pen.at({ x: 6, y: 120, turn: -66 }, () => {
      head(pen, { ...NECK, turn: 10 }, { face: "asleep", beard: pick(pen, undefined, "moustache", "full") });
      coat(pen, tone, "short");
    });
    arm(pen, tone, "M-68 102-34 128-22 94", "loose");
    pen.at({ x: 48, y: 62, turn: 8, scale: 0.9 }, () => hat(pen, pick(pen, "bowler", "slouch", "boater")));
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
        head(pen, { ...NECK, turn: pick(pen, 0, 16) }, {
          face: pick(pen, "plain", "turned", "old"),
          beard: pick(pen, undefined, "moustache", "full"),
          hat: pick(pen, undefined, "bowler", "slouch"),
        });
        coat(pen, tone, "short");
      });
      arm(pen, tone, "M-37-32-30 16 10 36", "loose");
    }),
  );
}
