/** Weapons and armour. */

import { turn } from "../pen/lathe.ts";
import { blotch, cord, crack, gem, studs, write } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, oval, paired, repeated, rungs, spiral, symmetric } from "../pen/shapes.ts";

export function dagger(pen: Pen): void {
  pen.bare(() => pen.slab("M-92 116L-60 122-30 114 20 120 84 112V166H-92Z", 12, -12));
  pen.fine(
    "M-92 132Q-20 124 84 134M-92 144Q-40 136 0 146",
    "M-92 156Q0 150 84 158",
    oval(44, 145, 14, 4),
  );
  pen.at({ x: -4, turn: 7 }, () => {
    pen.solid(symmetric("M0-50H25Q30 40 8 116H0"), 0);
    pen.hatch("M0-50H25Q30 40 8 116H0Z", 2);
    pen.line("M0-50V116M-20 116H22M8 116L30 128");
    turn(pen, "M11-140Q21-104 12-64");
    pen.line(rungs("M-12-134Q-21-104-13-72M13-140Q21-110 14-78", 9, 3), 1.3);
    pen.both(() => {
      pen.rod("M0-56Q46-66 62-36", 15, 9);
      pen.ball(63, -32, 10);
    });
    pen.solid(symmetric("M0-70H16V-50L0-34"), 5);
    pen.ball(0, -152, 20);
    gem(pen, 0, -152, 7);
  });
  pen.line("M0-122Q-50-136-78-104");
  pen.at({ x: -88, y: -76, turn: 16 }, () => {
    pen.bare(() => pen.slab("M-24-22L-10-34H10L24-22V42H-24Z", 1, 2));
    pen.black(oval(0, -25, 3));
    write(pen, rungs("M-16-6V28M16-6V28", 4), 8, "penned");
  });
}

export function sword(pen: Pen): void {
  pen.at({ turn: 33, x: -2 }, () => {
    pen.solid(
      "M-16-108H16V-30L11-24 16-18V40L13 46 15 52 12 164 0 200-12 164-14 90-9 84-15 78V0L-11-4-16-10Z",
      6,
    );
    pen.line("M-4-104V110L0 124 4 110V-104M0 124V198", 0.9);
    pen.hatch("M-4-104V110H4V-104Z", 2);
    pen.fine("M-16-60L-4-52M4-76L16-84M-15 20L-4 30M4 6L16-2M4 74L14 66M-13 130L0 138");
    pen.fine("M-24-70V10M-31-40V60M24-20V90M31 30V120M-22 70V150M20 120L10 196");
    turn(pen, "M8-170L10-116");
    pen.line(rungs("M-8-166L-10-122M8-170L10-126", 10, 2));
    pen.slab(symmetric("M0-122L14-118Q46-116 66-128Q60-112 68-98Q44-108 14-104L0-94"), 2, 3);
    pen.fine("M-56-113H56");
    gem(pen, 0, -111, 5);
    pen.ball(0, -180, 17);
    pen.line(lines(oval(0, -180, 11), "M0-187V-173M-7-180H7"));
  });
}

export function shield(pen: Pen): void {
  const face = symmetric("M0-156Q60-132 114-144C126 0 90 110 0 162");
  pen.slab(face, 6, 4);
  pen.solid(symmetric("M0-138Q56-117 100-126C108 0 78 96 0 143"), 16);
  studs(pen, paired("M14-142Q60-125 107-134C116 0 84 102 8 147"), 13, 3);
  pen.hatch("M0-138Q-56-117-100-126Q-103-70-98-20H0ZM0-20H98Q84 92 0 143Z", 3.2, 90);
  pen.solid("M-11-134L0-138 11-134V-31H99L96-9H11V136L0 143-11 136V-9H-96L-99-31H-11Z", 4);
  pen.black(
    repeated("M0-20Q10-8 3 2Q16-10 18 4Q10 10 3 6L6 18H-6L-3 6Q-10 10-18 4Q-16-10-3 2Q-10-8 0-20", [
      { x: 54, y: -76, scale: 1.4 },
      { x: -44, y: 36, scale: 1.2 },
    ]),
  );
  pen.solid(oval(0, -20, 40), 5);
  studs(pen, oval(0, -20, 33), 11);
  pen.ball(0, -20, 26);
  pen.cut("M30 20L70 54M40 16L72 40M-84-100L-40-58", 3);
  crack(pen, -64, 108, -40, 36);
}

export function helm(pen: Pen): void {
  pen.floor(140, 100);
  pen.hollow("M-84-10H84L78 84Q0 60-78 84Z");
  cord(pen, "M-62 104Q-30 150 0 132Q30 150 62 104", 6);
  pen.both(() => {
    pen.solid(oval(96, 26, 26, 36), 9);
    pen.cut(spiral(101, 26, 15, 1.4));
    pen.solid("M92-14H66Q74 26 40 34Q30 90 58 116Q96 84 92-14", 11);
    studs(pen, "M83 6Q86 70 60 102", 6);
  });
  const dome = turn(pen, "M1-166Q13-156 6-142C60-132 98-90 96-18", "shut", 0.1);
  pen.line(dome.frieze("M4 0V10M6 0V10", -138, -38, 3));
  studs(pen, lines("M0-124V-44", paired("M34-124Q74-96 81-46")), 6);
  pen.solid(symmetric("M0-32Q60-32 98-42V-16Q60-6 0-6"), 8);
  studs(pen, "M-88-27Q0-12 88-27", 11, 3);
  pen.solid(symmetric("M0-18Q30-32 62-12Q20-14 9 8L14 60 0 70"), 6);
  pen.line("M0-14V66");
}

export function gauntlet(pen: Pen): void {
  const finger = (count: number) => {
    pen.solid(placed("M-11 0Q-12-26 0-28Q12-26 11 0Z", { y: -count * 17 }), 6);
    pen.at(along(`M0 ${-count * 17}V-10`, count), () => {
      pen.solid("M18-12H0Q-10 0 0 12H18Z", 4);
      pen.line("M4 0", 3);
    });
  };
  const cuff = turn(pen, "M44 46Q44 96 78 148", "shut", 0.18);
  cuff.hoops(58, 64, 136);
  pen.line(cuff.frieze("M2 10L5 0 8 10", 72, 132, 6));
  cord(pen, "M-78 148Q0 178 78 148", 7);
  pen.at({ x: -44, y: 22, turn: -42 }, () => finger(4));
  pen.at({ x: 42, y: -44, turn: 15 }, () => finger(4));
  pen.at({ x: 17, y: -52, turn: 5 }, () => finger(5));
  pen.at({ x: -9, y: -58, turn: -2 }, () => finger(5));
  pen.at({ x: -35, y: -50, turn: -9 }, () => finger(5));
  pen.at(along("M0-44V22", 4), (index) =>
    pen.at({ turn: -90, wide: 1 - index * 0.05 }, () => {
      pen.solid("M-56 0Q-20-8 0-20Q24-8 60 2L56 30H-54Z", 9);
      studs(pen, "M-46 9H50", 2);
    }),
  );
  pen.at(along("M-36-52Q4-66 44-46", 4), () =>
    pen.solid("M-12 4Q-8-10 0-16Q8-10 12 4Q0 12-12 4", 6),
  );
}

export function arrowhead(pen: Pen): void {
  pen.floor(164, 60);
  pen.at({ turn: 18, x: 8, y: -8 }, () => {
    pen.solid("M-9 100V138L-4 130 0 146 5 132 9 140V100Z", 5);
    const blade = "M0-166Q52-90 66-10L60 0 70 10 82 82Q44 58 14 34H0";
    pen.solid(symmetric(blade), 0);
    pen.hatch("M0-150Q42-80 54-8L68 62 10 22Z", 2.2, -35);
    pen.fine(
      paired("M0-150Q42-80 54-8L68 62"),
      rungs("M0-166Q-52-90-66-10L-82 82M0-150Q-42-80-54-8L-68 62", 34),
    );
    pen.solid(symmetric("M0-146L10 30 16 106Q8 110 0 110"), 7);
    pen.line("M-14 88Q0 94 14 88M-15 96Q0 102 15 96");
    pen.black(oval(-2, 68, 3));
    blotch(pen, "M-30-10-22-64-50 36", 13);
    pen.fine(
      rungs("M-80 82Q-50 60-16 38M-78 84Q-40 96-10 132", 6),
      "M-16 38L-44 102M-16 38L-62 90M-16 38L-26 116M-62 90V136",
    );
    pen.black(oval(-62, 140, 3, 4));
  });
}
