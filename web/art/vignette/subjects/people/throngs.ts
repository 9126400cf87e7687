/** People in numbers. */

import { times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { oval } from "../../../figure/pen/shapes.ts";
import { cloth, eitherWay, inked, pick, type Tone } from "./parts/cloth.ts";
import { coat, gesture, gown, NECK, shawl } from "./parts/dress.ts";
import { head } from "./parts/heads.ts";
import { arm, boot, leg, PUFFED } from "./parts/limbs.ts";
import { taper } from "./parts/things.ts";

function bystander(pen: Pen, tone: Tone, skirted: boolean): void {
  if (skirted) {
    head(pen, NECK, { face: pick(pen, "soft", "oval"), hair: "bun", hat: pick(pen, "bonnet", "boater", undefined) });
    gown(pen, tone, tone);
    arm(pen, tone, "M-13-76-18-36 8-20", "loose", PUFFED);
    shawl(pen, tone === "black" ? "pale" : "black");
    return;
  }
  leg(pen, "black", "M9 40 13 80 13 125");
  leg(pen, "black", "M-8 40-10 80-15 128");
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
  pen.at([...row(4, 74, -48, 0.62), ...row(5, 108, -12, 0.68)], () => {
    head(pen, NECK, {
      face: pick(pen, "plain", "turned", "old", "oval"),
      hat: pick(pen, "bowler", "cap", "topper", "slouch", "bonnet", "boater"),
    });
    inked(pen, "M-8-98Q-28-92-30-70L-32 120-18 122-16 184H0V124H8L10 184H28L22 178 30 110 28-70Q26-90 10-94L6-80Z");
  });
  const first = pick(pen, 0, 1);
  pen.at(row(4, 90, 30, 0.75), (index) =>
    bystander(pen, index === 2 - first ? "black" : "pale", index % 2 === first),
  );
}

export function procession(pen: Pen): void {
  const hooded = pen.chance() < 0.5;
  const file = times(6, (index) => {
    const scale = 0.36 + 0.018 * index ** 2 + 0.012 * index;
    return { x: -120 + index * 22 + index ** 2 * 3.2, y: 84 + index * 11 - 140 * scale, scale };
  });
  pen.floor(132, 104, 20);
  eitherWay(pen, () =>
    pen.at(file, (index) => {
      const tone = index % 2 ? "black" : "pale";
      if (index === 3) {
        pen.line("M48 60V-290M-44-270H56", 2.4);
        cloth(pen, "pale", "M-40-270H44V-170L2-192-46-164Q-36-220-40-270Z", "M-26-264L-28-184");
        pen.black([...oval(4, -234, 20), ...oval(4, -234, 14), ...oval(4, -234, 7)]);
      }
      boot(pen, { x: 26, y: 127 });
      boot(pen, { x: -38, y: 120, turn: 24 });
      head(pen, { x: 10, y: -114, turn: 14 }, { face: pick(pen, "plain", "old", "soft"), hat: hooded ? undefined : pick(pen, "topper", "bonnet") });
      cloth(
        pen,
        tone,
        "M-2-98Q-26-90-28-60Q-30 40-50 118Q-10 134 38 122Q26 30 26-60Q24-84 14-92Z",
        "M-14-10Q-18 60-30 120M2 0L0 124M16 10L22 122",
      );
      if (hooded) cloth(pen, tone, "M28-128Q10-148-12-134L-30-132Q-18-116-20-88Q0-74 20-88Q4-108 28-128Z");
      gesture(pen, tone, ["M-6-72 2-32 38-46", "fist", index === 3 ? undefined : taper]);
    }),
  );
}
