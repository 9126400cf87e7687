/** Men and women of no particular calling. */

import type { Pen } from "../../../figure/pen/pen.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { apron, cape, coat, gown, NECK, shawl, trousers } from "./parts/dress.ts";
import { hat, head } from "./parts/heads.ts";
import { type Gesture, gesture, PUFFED } from "./parts/limbs.ts";
import { bag, basket, brolly, lamp, pail, paper, type Thing, taper } from "./parts/things.ts";

export function man(pen: Pen): void {
  const tone = pick(pen, "black", "tweed", "pale", "grey", "checked");
  const cut = pick(pen, "long", "long", "short", "frock");
  const worn = pick(pen, "bowler", "bowler", "slouch", "cap", "boater", undefined);
  const doffed: Thing = () => pen.at({ x: 20, y: 2, turn: 24 }, () => hat(pen, "bowler"));
  const far = pick<Gesture>(
    pen,
    ["M16-78 36-40 68-62", "fist", lamp],
    ["M16-78 28-34 42 4", "fist", bag],
    ["M16-78 30-36 54-10", "fist", () => brolly(pen, 142)],
    ["M16-78 52-58 88-68", "pointing"],
    ["M16-78 28-36 56-54", "fist", worn ? paper : doffed],
  );
  const near = pick<Gesture>(
    pen,
    ["M-17-77-25-32-18 8", "loose"],
    ["M-17-77-38-36-14-2", "hidden"],
    ["M-17-77-24-32 6-52", "fist"],
  );
  const build = pick(pen, 0.94, 1, 1, 1.24);
  const walking = pen.chance() < 0.4;
  pen.floor(140, 70);
  eitherWay(pen, () => {
    trousers(pen, tone === "black" ? pick(pen, "striped", "pale") : "black", walking);
    pen.at({ turn: walking ? 2 : 0 }, () => {
      pen.at({ x: 24 * (build - 1) }, () => gesture(pen, tone, far));
      head(
        pen,
        { ...NECK, turn: pen.chance() * 14 - 5 },
        {
          face: pick(pen, "plain", "plain", "turned"),
          beard: pick(pen, "moustache", "moustache", "full", "whiskers", undefined),
          hat: worn,
        },
      );
      pen.at({ wide: build }, () => {
        coat(pen, tone, cut);
        gesture(pen, tone, near);
        if (cut === "long" && pen.chance() < 0.4) cape(pen, tone);
      });
    });
  });
}

export function woman(pen: Pen): void {
  const [skirt, bodice] = pick(
    pen,
    ["black", "pale"],
    ["pale", "black"],
    ["grey", "pale"],
    ["striped", "black"],
    ["black", "striped"],
  );
  const far = pick<Gesture>(
    pen,
    ["M12-76 30-42 58-62", "fist", lamp],
    ["M12-76 24-36 42-4", "fist", basket],
    ["M12-76 26-38 46-6", "fist", pail],
    ["M12-76 26-40 50-56", "fist", paper],
    ["M12-76 28-40 54-52", "fist", taper],
  );
  const near = pick<Gesture>(
    pen,
    ["M-13-76-19-36-10 0", "loose"],
    ["M-13-76-42-48-20-28", "fist"],
    ["M-13-76-14-38 6-64", "loose"],
    ["M-13-76-18-36 8-20", "loose"],
  );
  pen.floor(140, 72);
  eitherWay(pen, () => {
    gesture(pen, bodice, far, PUFFED);
    head(
      pen,
      { x: 3, y: -114, scale: 0.95, turn: pen.chance() * 14 - 4 },
      {
        face: pick(pen, "soft", "oval"),
        hair: "bun",
        hat: pick(pen, undefined, undefined, "boater", "bonnet", "kerchief"),
      },
    );
    gown(pen, skirt, bodice);
    if (skirt !== "pale" && pen.chance() < 0.4) apron(pen);
    gesture(pen, bodice, near, PUFFED);
    if (pen.chance() < 0.35) shawl(pen, bodice === "black" ? "checked" : "black");
  });
}
