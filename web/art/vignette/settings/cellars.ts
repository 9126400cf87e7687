/** Stone rooms below stairs. */

import { chain } from "../../figure/pen/marks.ts";
import { lines, placed } from "../../figure/pen/path.ts";
import { along, arc, box, oval, repeated, rungs, spots } from "../../figure/pen/shapes.ts";
import { hatching } from "../../figure/pen/tone.ts";
import { blaze } from "./furnishings.ts";
import { archway, courses, SKIRTING, stoneRoom, surround } from "./masonry.ts";
import { between, streaks, strewn } from "./scatter.ts";
import { INK, type Stage } from "./stage.ts";

export function water(stage: Stage): void {
  const { land, front, chance, empty } = stage;
  stoneRoom(stage, "silver");
  land.draw((pen) => {
    pen.at(spots("M-104 0 0 0 104 0"), () => {
      pen.blank(archway(38, -56, SKIRTING));
      pen.hatch(archway(38, -56, SKIRTING), 2.1, 90);
      surround(pen, 38, -56, SKIRTING, 13);
    });
  }, "silver");
  land.draw((pen) => {
    pen.solid(box(-170, SKIRTING, 340, 130), 0);
    pen.fine(streaks(chance, box(-150, 102, 300, 100), 5, 70, 0.5));
    pen.line(
      streaks(chance, repeated(box(-36, 101, 72, 28), spots("M-104 0 0 0 104 0")), 2.8, 40, 0.8),
      0.9,
    );
  }, "blue");
  land.draw((pen) => {
    const [rope = []] = lines("M-160-146Q0-96 160-156");
    pen.line([rope]);
    for (const { x = 0, y, turn = 0 } of along([rope], 7)
      .slice(1, -1)
      .filter((_, index) => index % 2 === 0)) {
      const drop = Math.round(between(chance, 120, 170) * (Math.abs(x) < 30 ? 0.5 : 1));
      pen.at({ x, y, turn: turn / 3 }, () => {
        pen.solid(
          `M-32-1H32Q28 60 35 ${drop}Q16 ${drop - 8} 2 ${drop + 2}Q-16 ${drop + 8}-34 ${drop - 2}Q-27 60-32-1`,
          5,
        );
        pen.cut(`M-24 4Q-14 40-18 ${drop - 6}M24 4Q12 40 14 ${drop - 12}M-20 4Q0 30 20 4`, 0.9);
        pen.line("M-25-6V5M25-6V5", 2.4);
      });
    }
  }, "white");
  if (empty) {
    land.draw(
      (pen) =>
        pen.at({ x: between(chance, -30, 30), y: 156, turn: -5 }, () => {
          pen.line(lines(arc(0, 0, 54, 11, -30, 210), arc(0, 2, 70, 17, -20, 200)), 0.8);
          pen.solid("M-44-34L-38 0Q0 12 38 0L44-34Z", 9);
          pen.fine(rungs("M-34-30H34M-29 3H29", 7));
          pen.line("M-41-18Q0-6 41-18M-39-7Q0 5 39-7", 2);
          pen.hollow(oval(0, -34, 44, 9));
          pen.rod("M6-30L36-76", 5);
        }),
      "brown",
    );
  }
  front.rule(
    repeated(
      lines(oval(0, 0, 9, 2), oval(0, 0, 19, 4.5)),
      strewn(chance, 3, [-110, 110], [174, 192]),
    ),
    INK,
  );
}

export function bars(stage: Stage): void {
  const { land, front, chance } = stage;
  stoneRoom(stage, "silver");
  land.draw((pen) => {
    const cell = archway(66, -116, SKIRTING);
    const grille = lines(hatching(cell, 14.5, 90), "M-66-50H66M-66 20H66M-66 86H66");
    pen.hollow(cell);
    pen.blank(placed(archway(13, -22, 14), { x: between(chance, -24, 24), y: -6 }));
    pen.line(grille, 5);
    pen.glint(grille, 2.4);
    surround(pen, 66, -116, SKIRTING, 18);
    pen.solid(box(36, 8, 24, 26), 3);
    pen.black("M45 14H51L49 20 51 28H45L47 20Z");
    pen.line(oval(-114, -66, 7), 2.2);
    chain(pen, "M-114-58Q-118-20-112 14", 9);
    pen.line(oval(-112, 27, 10), 3);
    pen.rod("M104 122L112-90M126 124L124-76", 3.5);
    pen.at(spots("M112-90 124-76"), () => {
      pen.black("M0-30L4-8 1.5 0V4L13-2Q18 10 12 20L0 12-9 8-1.5 4V0L-4-8Z");
    });
  }, "white");
  front.rule(
    repeated("M-9 0L8-3M-5-4L7 2M-2 3L12 0", strewn(chance, 8, [-120, 120], [172, 196])),
    INK,
    0.75,
  );
}

export function anvil(stage: Stage): void {
  const { land, chance, empty } = stage;
  stoneRoom(stage, "brown");
  land.draw((pen) => {
    const hood = "M-120-200H-50V-110L-14-44H-156L-120-110Z";
    const hearth = box(-150, 44, 130, 66);
    pen.hollow(box(-142, -40, 114, 86));
    for (const part of [hood, hearth]) {
      pen.solid(part, 6);
      courses(pen, part, 10);
    }
    pen.solid(lines(box(-160, -46, 150, 10), box(-156, 40, 142, 8)), 3);
    pen.black(placed(archway(16, 76, 110), { x: -84 }));
  }, "red");
  blaze(stage, -84, 40);
  land.draw((pen) => {
    pen.slab(box(26, -100, 120, 9), 2, 3);
    pen.line(
      "M42-94L48-40 40-16M52-94L44-40 52-16M76-94V-30M100-94V-14Q110-4 112-18M124-94V-40",
      2.6,
    );
    pen.black(lines(box(65, -36, 22, 12), box(115, -46, 18, 9)));
    pen.line(repeated(arc(0, 0, 7, 9, 130, 410), spots("M50-128 78-132 106-126")), 3);
    pen.at(empty ? { x: 30, y: 164, scale: 1.15 } : { x: 108, y: 124, scale: 0.6 }, () => {
      pen.hatch(oval(12, 0, 56, 8), 2.2, 0);
      pen.solid("M-34 0L-29-42H29L34 0Q0 8-34 0", 9);
      pen.fine(rungs("M-22-40H22M-26 2H26", 6));
      pen.black("M-28-42Q-8-56-18-70Q-50-72-68-88H-30V-92H46V-80Q8-70 16-56L30-42Z");
      pen.glint("M-26-87H40M-52-84Q-40-79-26-78", 1.4);
    });
  }, "brown");
  land.rule(repeated("M0 0L1-3", strewn(chance, 16, [-130, -30], [-40, 10])), "orange", 1.5);
}
