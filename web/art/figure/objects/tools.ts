/** The gear of field, loom and road. */

import { turn } from "../pen/lathe.ts";
import { blotch, cord, crack, studs, ZIGZAG } from "../pen/marks.ts";
import { times } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  around,
  circles,
  oval,
  rays,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../pen/shapes.ts";

export function sickle(pen: Pen): void {
  pen.bare(() => {
    pen.at(along("M-54 16C-76-60-20-140 88-104", 9), () => {
      pen.solid("M-14-6L-13 14-9 19-5 15-1 21 3 16 8 20 12 13 14-6Z", 4);
      pen.fine("M-12 10L0 6 12 10M0 6V16");
    });
  });
  const haft =
    "M124-92C50-190-104-150-104-20Q-102 36-62 72L-34 150Q-44 166-20 168Q8 164-4 146L-30 60" +
    "Q-50 40-58 10C-76-70-20-146 124-92";
  pen.solid(haft, 11);
  pen.fine(
    "M-70 40C-120-50-50-160 70-128M-92-14Q-96-70-56-110M-30-130Q10-146 50-138M-46 90L-24 150M-38 84L-22 128",
  );
  cord(pen, "M-69 62L-35 50M-65 69L-31 57M-61 76L-28 64M-58 83L-26 72", 7);
  blotch(pen, "M-30 120-18 152-82-44", 13);
  pen.cut("M30 160Q48 110 74 40", 1.6);
  pen.at(along("M54 94Q66 60 78 26", 7), () => {
    pen.fine("M12-7L52-17M12 7L52 17");
    pen.solid("M0 0Q4-11 16-8Q12 0 0 0M0 0Q4 11 16 8Q12 0 0 0", 0);
  });
}

export function shuttle(pen: Pen): void {
  const cloth = "M-116-160H60V-84Q-20-70-116-84Z";
  pen.fine(rungs("M-116-84H60M-122-6Q-20-40 64-44", 30));
  pen.solid(cloth, 0);
  pen.hatch(cloth, 5, 90);
  pen.hatch(cloth, 4, 0);
  pen.line(repeated("M-11 0L0-14 11 0 0 14ZM-4 0L0-5 4 0 0 5Z", along("M-105-122H49", 8)), 2.2);
  pen.at({ x: 6, y: 36, turn: 42 }, () => {
    const body = symmetric("M0-168C14-150 34-110 34-50V50C34 110 14 150 0 168");
    pen.slab(body, 9, -2);
    pen.solid(body, 7);
    pen.hollow(symmetric("M0-92Q22-92 22-60V60Q22 92 0 92"));
    pen.rod("M0-90V90", 5);
    pen.solid(symmetric("M0-74H6Q18-50 18 0Q18 50 6 74H0"), 7);
    pen.fine(rungs("M-8-66Q-26 0-8 70M8-70Q26 0 8 64", 32, 2));
    pen.line(
      "M-14-142Q0-136 14-142M-14 142Q0 136 14 142M-12-104L0-128 12-104M-12 104L0 128 12 104",
    );
  });
  pen.line("M14 44C60 70 50 150 92 132C130 110 60 80 104 30C150-20 130-90 60-84", 1.6);
}

export function spindle(pen: Pen): void {
  pen.line(
    "M14-150C80-180 124-110 90-60C60-10 140 10 112 70Q96 104 116 126Q100 120 104 138Q90 130 92 148Q74 138 66 160",
    1.4,
  );
  pen.at({ x: -14, turn: 10 }, () => {
    pen.line("M0-150V-158Q10-164 4-171Q-2-174-5-167", 2.2);
    pen.rod("M0 100V170", 11, 2);
    const whorl = turn(pen, "M64 92Q70 100 62 108Q40 126 12 130", "shut", 0.28);
    pen.line(whorl.frieze(ZIGZAG, 96, 110, 8));
    pen.fine(oval(0, 92, 54, 14), oval(0, 92, 44, 11));
    pen.rod("M0-152V94", 5, 13);
    const edge = "M8-104C20-70 56-20 54 24Q50 68 12 82";
    pen.solid(symmetric(edge), 20);
    pen.fine(
      rungs("M-8-104C-20-70-56-20-54 24Q-50 68-12 82M14-88C30-56 56-16 54 24Q50 68 12 82", 26, 8),
    );
    pen.line(rungs("M-42-24Q-58 16-52 40M54 30Q48 66 20 79", 8, 6), 0.9);
    pen.both(() => pen.fine(repeated("M0 0Q1-6 6-7M4 0L3-4", along(edge, 20))));
    pen.line("M-6-104L5-116-4-126 4-138 0-156");
  });
}

export function ladder(pen: Pen): void {
  pen.floor(164, 86, 4);
  const rails = "M-34-160L-60 162M46-162L58 162";
  rungs(rails, 10).forEach((rung, index) => {
    if (index === 0 || index === 9) return;
    if (index < 5) pen.rod([rung], 12);
    else pen.line(repeated("M0-4M0 4", along([rung], 18)), 1.3);
  });
  pen.rod(rails, 15, 19);
  pen.fine("M-37-150L-47-20M-52 30L-61 140M44-140L48-40M51 10L55 150");
  pen.at(along(rails, 10), (index) => {
    const rung = index % 10;
    if (rung > 4 && rung < 9) pen.hollow(oval(0, 0, 5, 3));
    else if (rung > 0 && rung < 5) cord(pen, "M-8-9L8 9M8-9L-8 9", 4);
  });
  pen.bare(() =>
    pen.solid("M-12-132Q6-138 24-132Q22-100 34-62L18-70 8-52-2-68-18-64Q-8-100-12-132", 8),
  );
  pen.cut("M-2-128Q2-96-2-70M12-128Q10-96 18-72", 1.4);
}

export function wheel(pen: Pen): void {
  pen.floor(132, 104);
  pen.at({ x: -6, wide: 0.93 }, () => {
    pen.at(around(4, 0, 0, 10), (index) =>
      pen.solid(
        index === 3 ? "M-8-20L-6-58 0-50 6-62 8-20Z" : symmetric("M0-20H7Q11-44 6-56L5-108H0"),
        5,
      ),
    );
    pen.slab(circles(0, 0, 128, 102), 15, 2);
    pen.line(oval(0, 0, 120));
    pen.line(rays(0, 0, 102, 120, 5));
    studs(pen, oval(0, 0, 111), 21);
    pen.fine(...times(4, (n) => arc(0, 0, 104 + n * 4, 104 + n * 4, -70 + n * 23, 10 + n * 21)));
    pen.slab(oval(-4, 0, 31), 12, 2);
    pen.line(circles(-4, 0, 25, 18));
    pen.hollow(oval(-4, 0, 12));
    crack(pen, 126, -22, 170, 26);
    crack(pen, 100, 78, 215, 24);
    blotch(pen, "M-120 20-112-46-96 72", 11);
  });
  pen.solid("M-76 134Q-78 116-60 116Q-44 120-44 134Q-60 140-76 134", 8);
}

export function boat(pen: Pen): void {
  pen.floor(150, 92, -10);
  pen.line(
    "M-110 160L-84 150-56 158-30 146 4 156 40 148 66 160M-56 158L-60 170M4 156L10 168M-84 150L-80 140",
  );
  pen.bare(() => pen.rod("M112-84L116 158", 15, 18));
  pen.cut(
    repeated(
      "M0 0C-2 22-20 14-30 40M6 0C4 14-6 16-10 28",
      spots("M-60 24-40 32-20 36 0 38 20 35 40 28 58 16"),
    ),
    1.6,
  );
  const inside = "M-116-58Q0-66 92-64Q0 30-116-58";
  pen.solid(inside, 0);
  pen.hatch(inside, 2.2, 8);
  pen.rod("M-60-58L-50-26M-14-60L-8-18M40-60L44-26", 10);
  pen.rod("M-8-40L-4-168", 8, 5);
  pen.bare(() => pen.solid("M-66-140L60-160Q74-112 58-84Q0-104-58-78Q-48-112-66-140", 12));
  pen.fine(rungs("M-66-140L60-160M-58-78Q0-104 58-84", 7));
  pen.rod("M-76-138L70-162", 5);
  pen.solid(
    "M-130-96Q-112-100-112-76C-100-10 60-6 86-70L90-96H102C104-20 70 38-10 40C-100 38-130-20-122-80Z",
    17,
  );
  pen.line("M-119-52C-90 8 64 10 96-52M-112-24C-70 24 52 26 86-20M-94 6C-50 36 34 36 70 6", 0.9);
  studs(pen, "M-108-50C-70-8 50-4 84-50", 12, 1.6);
  pen.blank("M48-6Q58-26 78-26Q70-6 48-6");
  pen.black(oval(64, -16, 4.5));
  cord(pen, "M96-80Q96-44 122-52M104-46H123", 5);
  pen.blank(repeated("M0-8Q7 4 0 4Q-7 4 0-8", spots("M-42 92 4 84 44 106-8 122")));
}
