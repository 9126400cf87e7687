/** The rooms of a great house. */

import { studs, write } from "../../figure/pen/marks.ts";
import { lines, placed } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { along, box, oval, repeated, rungs, spiral, spots } from "../../figure/pen/shapes.ts";
import { blaze, curtain, rug, taper } from "./furnishings.ts";
import { archway, courses, paperedRoom, urn } from "./masonry.ts";
import { between } from "./scatter.ts";
import { INK, type Stage } from "./stage.ts";
import { heavens } from "./terrain.ts";

function shelves(pen: Pen): void {
  pen.solid(box(58, -180, 106, 288), 0);
  for (let shelf = -136; shelf < 110; shelf += 39) {
    pen.hatch(box(64, shelf - 34, 90, 34), 2.2, 0);
    let x = 65;
    while (x < 146) {
      const [width, height] = [between(pen.chance, 7, 12), between(pen.chance, 22, 31)];
      const [spine, pick] = [box(x, shelf - height, width, height), pen.chance()];
      if (pick < 0.18) pen.black(spine);
      else if (pick < 0.9) {
        const bands = placed(`M0 0H${width.toFixed(1)}`, { x, y: shelf - height + 6 });
        pen.blank(lines(spine, bands));
      }
      x += width;
    }
    pen.line(box(62, shelf, 96, 4));
  }
}

export function books(stage: Stage): void {
  const { land, front, chance, empty } = stage;
  heavens(stage);
  const window = archway(32, -136, 10);
  paperedRoom(stage, "green", window);
  land.draw((pen) => {
    pen.line(
      lines(window, archway(37, -141, 14), "M0-136V10", rungs("M-32-104V-18M32-104V-18", 4)),
      1.4,
    );
    pen.both(() => shelves(pen));
    const ladder = "M84 128L104-150M112 130L126-150";
    pen.line(rungs(ladder, 12).slice(1), 2.4);
    pen.rod(ladder, 4.5);
    if (!empty) return;
    pen.at({ x: between(chance, -24, -8), y: 156 }, () => {
      pen.hatch(oval(8, 0, 60, 7), 2.2, 0);
      pen.rod("M-38 0L-34-64M38 0L34-64M-36-20H36", 5);
      pen.solid("M-46-62V-72L-38-94H38L46-72V-62Z", 4);
      pen.blank("M0-76Q-14-82-30-76L-26-98Q-12-104 0-97Q12-104 26-98L30-76Q14-82 0-76V-97");
      write(pen, "M-23-93H-4M-24-86H-4M5-93H23", 4.5, "penned");
      taper(pen, { x: 38, y: -90 });
    });
  }, "brown");
  front.draw((pen) => {
    pen.at(spots("M-100 190-97 182-102 174"), () => pen.slab(box(-17, -7, 34, 7), 5, -3));
  }, "red");
}

export function fire(stage: Stage): void {
  const { land, chance } = stage;
  paperedRoom(stage, "yellow");
  land.draw((pen) => {
    const breast = box(-100, -46, 200, 152);
    pen.solid(breast, 4);
    courses(pen, breast, 13);
    pen.hollow("M-64 106V10Q0-34 64 10V106Z");
    pen.solid("M-100 106H100L114 120H-114Z", 0);
    pen.solid("M-112-58H112V-51L102-42H-102L-112-51Z", 4);
    pen.at(spots("M-56-76 56-76"), () => {
      pen.blank(oval(0, 0, 17));
      pen.fine(oval(0, 0, 11));
    });
    for (const x of [-94, 94]) taper(pen, { x, y: -58 });
    pen.solid("M-22-58V-96C-22-126 22-126 22-96V-58Z", 5);
    pen.blank(oval(0, -96, 15));
    pen.line(placed("M0-11V0L7 4", { y: -96, turn: chance() * 360 }), 1.4);
    pen.line("M122 122L116 40M130 122L132 44M128 122H136", 2.2);
  }, "white");
  blaze(stage, 0, 96);
  land.draw((pen) => {
    pen.rod("M-36 100L30 92M-24 92L38 101", 9);
    pen.both(() => {
      pen.line("M38 112L46 102 54 112M46 102V78", 3);
      pen.ball(46, 75, 4.5);
    });
  }, "brown");
  rug(stage, "red");
}

export function bell(stage: Stage): void {
  const { land, chance } = stage;
  paperedRoom(stage, "green");
  const rows = [-128, -70, -12];
  land.rule(rungs("M-112-190H112M-112-130H112", 6), INK, 0.9);
  land.draw((pen) => {
    for (const y of rows) pen.slab(box(-132, y - 12, 262, 20), 3, 4);
  }, "brown");
  land.draw((pen) => {
    for (const y of rows) {
      const hung = along(`M-108 ${y}H108`, 6);
      const ringing = Math.floor(chance() * 9);
      pen.line(repeated(spiral(0, -2, 7, 2), hung), 0.9);
      pen.at(hung, (index) => {
        pen.blank(box(12, -7, 17, 8));
        pen.at({ turn: index === ringing ? 28 : 0 }, () => {
          pen.line("M0 4V16", 1.6);
          pen.black(oval(0, 39, 3));
          pen.solid("M-14 37Q-8 31-8 23Q0 8 8 23Q8 31 14 37Z", 4);
          if (index === ringing) pen.line("M-16 20L-20 30M-21 17L-26 31M16 20L20 30", 0.9);
        });
      });
    }
  }, "yellow");
  rug(stage, "silver");
}

export function bed(stage: Stage): void {
  const { land, empty } = stage;
  paperedRoom(stage, "blue");
  rug(stage, "violet");
  const place = empty ? { y: 14 } : { y: -10 };
  land.draw(
    (pen) =>
      pen.at(place, () => {
        pen.hollow(box(-84, -130, 168, 254));
        pen.solid("M-66 50V-14Q-30-16 0-44Q30-16 66-14V50Z", 6);
        pen.fine("M-56 20V-6Q-26-8 0-32Q26-8 56-6V20", oval(0, -12, 7));
      }),
    "brown",
  );
  land.draw(
    (pen) =>
      pen.at(place, () => {
        pen.both(() => pen.solid("M3 40Q0 24 4 10Q30 4 58 10Q62 24 60 40Z", 5));
        pen.solid("M-66 34H66L90 74V116Q60 110 44 117Q0 110-44 117Q-60 110-90 116V74Z", 6);
        pen.fine(
          rungs("M-70 46H70M-88 76H88", 9),
          "M-72 45H72M-80 60H80M-90 76H90",
          rungs("M-80 80H80M-82 112H82", 11),
        );
      }),
    "white",
  );
  land.draw(
    (pen) =>
      pen.at(place, () => {
        pen.both(() => {
          curtain(pen, { x: 98, y: -132, scale: 0.84, wide: 0.9 });
          pen.rod("M92 130V-130", 8, 5);
        });
        pen.solid(
          "M-118-152H118V-124Q88-104 59-124Q30-104 0-124Q-30-104-59-124Q-88-104-118-124Z",
          5,
        );
        studs(pen, "M-110-142H110", 19, 2);
      }),
    "red",
  );
}

export function altar(stage: Stage): void {
  const { land, empty } = stage;
  paperedRoom(stage, "violet");
  land.draw((pen) => {
    pen.solid(archway(84, -146, 100), 4);
    pen.hollow(archway(72, -134, 100));
    for (const [step, half] of [84, 102, 120].entries()) {
      pen.solid(box(-half, 88 + step * 11, half * 2, 11), 4);
    }
    pen.line("M0-134V-84", 1.4);
    pen.glint("M0-132V-84M0-84L-13-56M0-84L13-56", 1);
    pen.solid("M-16-56H16Q12-42 0-38Q-12-42-16-56", 3);
    pen.solid(box(-46, 30, 92, 58), 6);
    pen.blank("M-54 24H54V56L40 50 27 58 13 50 0 58-13 50-27 58-40 50-54 56Z");
    pen.fine("M-54 31H54M-54 44H54");
    if (empty) pen.solid("M-40 24Q-38 4-24 6Q-18 8-14 12Q4-2 18 12Q30 6 40 24Z", 5);
    pen.both(() => {
      taper(pen, { x: 48, y: 24, scale: 1.2 });
      urn(pen, { x: 100, y: 110, scale: 0.9 });
    });
  }, "white");
  for (const radius of [22, 44, 66]) land.tint(oval(0, -48, radius), "yellow", 0.16);
  land.draw((pen) => pen.both(() => curtain(pen, { x: 140, y: -186, scale: 1.04 })), "red");
}
