/** Jewels, money and the things of the dressing table. */

import { turn } from "../pen/lathe.ts";
import { blotch, cord, crack, gem, sprig, studs, WALKER, write } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  circles,
  oval,
  rays,
  repeated,
  rungs,
  spiral,
  symmetric,
} from "../pen/shapes.ts";

export function beads(pen: Pen): void {
  pen.at(along("M-52-150C-170-40-90 104 0 104C90 104 170-40 52-150", 10), (index) => {
    const scale = 1.22 - Math.abs(index - 4.5) * 0.09;
    pen.at({ scale }, () =>
      pen.both(() => {
        pen.solid(oval(27, 0, 3, 8), 0);
        pen.solid(oval(12.5, 0, 12.5, 16), 6);
        pen.blank(oval(11, 0, 8, 9.5));
        pen.black(oval(8.5, 0, 4.6));
      }),
    );
  });
  pen.solid(symmetric("M0 112H5L7 122Q30 150 0 170"), 8);
  pen.blank(oval(0, 144, 9));
  pen.black(oval(0, 144, 5));
}

export function coin(pen: Pen): void {
  pen.at({ x: 50, y: 106, turn: -8 }, () => {
    pen.bare(() => pen.slab("M-70-50H74V56H-52L-70 40Z", 2, 3));
    write(pen, rungs("M-56 2V38M60 2V38", 4), 8, "penned");
  });
  pen.at({ x: -6, y: -40 }, () => {
    pen.slab(oval(0, 0, 118), 7, 6);
    pen.fine(rays(0, 0, 111, 118, 100), circles(0, 0, 111, 86));
    write(pen, arc(0, 0, 98, 98, -76, 256), 14, "carved");
    pen.solid(
      "M-30 72Q-16 52-20 40Q-46 46-46 30L-44 22-49 18-46 14-50 10-47 4-58 0-44-26Q-48-66 0-68" +
        "C50-68 56-20 30 14Q26 40 46 62Q10 82-30 72",
      10,
    );
    pen.solid("M-42-42C-30-82 56-82 48-14Q44 8 28 14Q14-2 6-18Q-24-22-42-42", 9);
    pen.ball(56, -4, 14);
    pen.fine(rungs("M-38-44Q-10-72 24-62M10-16Q36-8 46-28", 8, 6), spiral(56, -4, 11, 2));
    sprig(pen, "M34-6Q20-44-12-62", 6, 1.1);
    pen.cut(
      "M-41-24Q-32-29-22-23M-38-16Q-32-20-26-15M-46 14L-37 15M-20 40Q-2 34 4 18M4-12Q16-12 8 4",
      1.8,
    );
    pen.hollow(oval(0, -98, 9));
    pen.rod("M0-98L-12-116", 6);
    pen.ball(-13, -118, 9);
    blotch(pen, "M-64 44", 13);
  });
}

export function ring(pen: Pen): void {
  pen.line(
    "M-20 130C-90 122-120 146-60 152C-20 156 10 172 70 164C130 156 60 150 100 138Q110 126 40 128",
    1.1,
  );
  pen.fine("M-60 141H-10M20 152H64M-20 148H4M40 140H76");
  pen.slab(lines(oval(-8, 28, 98, 102), oval(-8, 34, 80, 80)), 22, -2);
  pen.fine(arc(-8, 31, 89, 91, -20, 200));
  pen.at({ x: -2 }, () => {
    pen.both(() => {
      pen.solid("M50-96Q92-66 98-6Q76-44 40-46Z", 8);
      sprig(pen, "M88-28Q78-56 60-70", 4, 0.8);
    });
    turn(pen, "M72-104V-88Q64-66 46-60", "shut", 0.62).hoops(-92);
    pen.at({ y: -104, scale: 0.62, wide: 1.6 }, () => {
      studs(pen, oval(0, 0, 65), 27, 2.6);
      pen.line(oval(0, 0, 57));
      pen.line(
        lines(
          "M0-32V44M-16-20H16M-30 14Q-24 40 0 44Q24 40 30 14M-34 24L-30 12-20 20M34 24L30 12 20 20",
          oval(0, -40, 5, 8),
        ),
        3,
      );
    });
  });
  pen.blank("M-6-24Q10 4-6 6Q-22 4-6-24M-6 44Q6 66-6 68Q-18 66-6 44");
}

export function crown(pen: Pen): void {
  pen.floor(112, 112, 8);
  pen.at({ turn: -5 }, () => {
    pen.solid(symmetric("M0-84C70-88 104-30 92 30H0"), 26);
    pen.cut("M0-82Q-30-50-34 0M0-82Q30-50 34 0M-4-82Q-66-60-74-10M4-82Q66-60 74-10", 1.6);
    pen.ball(0, -96, 14);
    pen.solid(symmetric("M0-156H9L4-138 20-143V-123L4-128 8-108H0"), 3);
    pen.solid(
      symmetric("M0-24Q10 30 32 30Q52 24 62-34Q66 20 84 16Q104 4 118-56L102 60Q60 80 0 80"),
      12,
    );
    pen.solid(symmetric("M0-66Q16-48 6-32Q26-48 28-28Q18-16 6-22L4-8H0"), 4);
    pen.both(() => {
      pen.ball(62, -42, 11);
      pen.ball(119, -64, 10);
      gem(pen, 62, 22, 5);
    });
    pen.solid(symmetric("M0 54Q66 54 106 32L102 76Q66 98 0 98"), 12);
    cord(pen, "M-106 32Q0 76 106 32M-102 78Q0 120 102 78", 6);
    gem(pen, 0, 76, 11);
    pen.both(() => {
      gem(pen, 76, 65, 8);
      pen.solid("M28 74L40 62 52 71 41 84Z", 6);
    });
  });
}

export function comb(pen: Pen): void {
  pen.at({ turn: -7, y: 6 }, () => {
    pen.at(along("M-92 10H92", 17), (index) =>
      pen.solid(index === 4 || index === 12 ? "M-4 0V48L4 40V0Z" : "M-4 0V100L0 128 4 100V0Z", 2.5),
    );
    pen.both(() => pen.solid("M100 0H116Q120 80 104 138Z", 5));
    turn(pen, "M18-104Q10-98 12-84", "open");
    pen.slab(symmetric("M0-88Q30-92 44-70Q80-84 94-52Q126-44 116 16H0"), 3, 5);
    pen.line("M-116 8H116M-117-8H117");
    studs(pen, "M-108 0H108", 21, 3);
    pen.both(() => {
      pen.cut(lines(spiral(54, -42, 19, 2), spiral(94, -26, 11, 1.6)), 2.4);
      sprig(pen, "M26-16Q30-50 36-62", 4, 0.8);
    });
    pen.solid(oval(0, -46, 20, 28), 10);
    pen.cut("M-6-114C-24-130 8-140-8-166M8-114C0-128 26-138 14-156", 1.6);
  });
}

export function mirror(pen: Pen): void {
  const handle = turn(pen, "M18 48Q6 66 13 76Q6 84 8 92Q20 140 8 152Q16 162 2 172");
  handle.hoops(76, 92, 152);
  pen.at({ y: -54 }, () => {
    pen.at(along(oval(0, 0, 88, 104), 21), () => {
      pen.solid(oval(0, 0, 14), 0);
      pen.line(spiral(0, 0, 10, 1.4), 0.9);
    });
    pen.solid(oval(0, 0, 83, 99), 6);
    pen.hollow(oval(0, 0, 73, 89));
    pen.blank("M-44-56Q0-80 44-56V30L56 54Q0 104-56 54L-44 30Z");
    pen.line("M-44 30H44M-44 22H44M10-44H34V-10H10ZM22-44V-10M10-28H34");
    pen.fine(rungs("M-36 30H36M-42 66Q0 90 42 66", 6), "M-38-20L-8-56M-38-6L2-54");
    pen.black(placed(WALKER, { x: -10, y: 54, scale: 1.5 }));
    crack(pen, 44, 10, 200, 26);
  });
}

export function mask(pen: Pen): void {
  pen.both(() => pen.rod("M84-50C140-50 96 30 120 70Q134 110 108 150", 8, 12));
  const face = symmetric("M0-152C64-152 94-110 92-40C90 50 50 126 0 132");
  pen.slab(face, 5, 3);
  pen.solid(face, 18);
  pen.both(() => {
    pen.solid("M0-152C64-152 96-110 92-46Q70-104 0-122Z", 6);
    pen.fine(rungs("M2-148V-126M74-120Q88-94 88-62", 6, -12));
    pen.cut("M14-52Q40-76 74-54", 3);
    pen.black("M18-26Q42-34 70-28Q44-4 18-26");
    pen.fine("M18-32Q44-52 70-32", repeated("M0 0V6", along("M28-19Q46-12 64-22", 6)));
    pen.stipple(oval(48, 30, 20, 16), 0.07);
    pen.black(oval(9, 34, 4.5, 2.2));
  });
  pen.cut(
    "M12-48Q6-10 18 24Q22 36 12 36M-16 22Q-22 36-12 36M-8 37Q0 44 8 37M-14 100Q0 94 14 100",
    1.8,
  );
  pen.hatch("M12-40L18-8 28 30 18 26Q9 0 12-40", 1.8);
  pen.solid(symmetric("M0 62Q10 54 28 70Q16 86 0 86"), 9);
  pen.cut("M-32 68Q-12 73 0 71Q12 73 32 68", 2.6);
  crack(pen, -86, 0, 40, 56);
  crack(pen, -36, -106, 80, 36);
}
