/** People in numbers. */

import { times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { toothed } from "../../../figure/pen/shapes.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { cloth, inked, type Tone } from "./parts/cloth.ts";
import { coat, gown, NECK, shawl } from "./parts/dress.ts";
import { glimpse, head } from "./parts/heads.ts";
import { arm, boot, gesture, PUFFED } from "./parts/limbs.ts";
import { taper } from "./parts/things.ts";

function bystander(pen: Pen, tone: Tone, skirted: boolean): void {
  if (skirted) {
    head(pen, NECK, {
      face: pick(pen, "soft", "oval"),
      hair: "bun",
      hat: pick(pen, "bonnet", "boater", undefined),
    });
    gown(pen, tone, tone);
    arm(pen, tone, "M-13-76-18-36 8-20", "loose", PUFFED);
    shawl(pen, tone === "black" ? "pale" : "black");
    return;
  }
  inked(pen, "M-22 70H24L21 128 38 135V139H6L2 90-5 130 9 138V142H-23Z");
  head(pen, NECK, {
    face: pick(pen, "plain", "turned"),
    beard: pick(pen, undefined, "moustache", "full"),
    hat: pick(pen, "bowler", "cap", "topper", "slouch"),
  });
  coat(pen, tone, "long");
  arm(pen, tone, "M-17-77-32-34-14 2", "hidden");
}

export function crowd(pen: Pen): void {
  const row = (count: number, reach: number, y: number, scale: number) =>
    times(count, (index) => ({
      x: reach * ((2 * index) / (count - 1) - 1) + pen.chance() * 8 - 4,
      y: y + pen.chance() * 12,
      scale,
      wide: pen.chance() < (index < count / 2 ? 0.15 : 0.85) ? -1 : 1,
    }));
  pen.floor(138, 128, 0);
  pen.at([...row(3, 62, -38, 0.62), ...row(4, 104, 2, 0.7)], (index) => {
    const face = pick(pen, "plain", "turned", "soft");
    glimpse(
      pen,
      NECK,
      face,
      face === "soft" ? "bonnet" : pick(pen, "bowler", "cap", "topper", "slouch"),
    );
    if (index > 2) pen.black("M-20 110H22L18 178 34 186V190H6L2 130-4 180 6 190H-18Z");
    const back =
      "M-8-98Q-26-92-29-74Q-36-30-30 10L-36 126Q0 134 32 124L26 0Q32-40 26-76Q22-90 10-94Z";
    inked(pen, back);
    pen.glint("M-8-94L10-58 18-86M10-58V120M-18-72Q-22-30-14 10", 0.6);
    pen.blank("M-3-97L11-94 10-72Z");
  });
  const odd = pick(pen, 0, 1, 2);
  pen.at(row(3, 68, 26, 0.78), (index) =>
    bystander(pen, index === odd ? pick(pen, "black", "pale") : "pale", index === odd),
  );
}

export function procession(pen: Pen): void {
  const hooded = pen.chance() < 0.5;
  const file = [0.36, 0.46, 0.58, 0.72, 0.9].map((scale, index) => ({
    x: -118 + index * 29 + index ** 2 * 5.2,
    y: 96 + index * 11 - 140 * scale,
    scale,
  }));
  pen.floor(132, 104, 20);
  eitherWay(pen, () =>
    pen.at(file, (index) => {
      const tone = index % 2 ? "pale" : "black";
      if (index === 2) {
        pen.line("M48 60V-290M-44-270H56", 2.4);
        cloth(pen, "pale", "M-40-270H44V-170L2-192-46-164Q-36-220-40-270Z", "M-26-264L-28-184");
        pen.black(toothed(4, -232, 8, 26, 11));
      }
      boot(pen, { x: 26, y: 127 });
      boot(pen, { x: -38, y: 120, turn: 24 });
      head(
        pen,
        { x: 10, y: -114, turn: 14 },
        {
          face: pick(pen, "plain", "old", "soft"),
          hat: hooded ? undefined : pick(pen, "topper", "bonnet"),
        },
      );
      cloth(
        pen,
        tone,
        "M-2-98Q-26-90-28-60Q-30 40-50 118Q-10 134 38 122Q26 30 26-60Q24-84 14-92Z",
        "M-14-10Q-18 60-30 120M2 0L0 124M16 10L22 122",
      );
      if (hooded)
        cloth(pen, tone, "M28-128Q10-148-12-134L-30-132Q-18-116-20-88Q0-74 20-88Q4-108 28-128Z");
      gesture(pen, tone, ["M-6-72 0-32 30-50", "fist", index === 2 ? undefined : taper]);
    }),
  );
}
