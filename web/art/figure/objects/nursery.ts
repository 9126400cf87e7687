/** What a nursery is furnished with. */

import { turn } from "../pen/lathe.ts";
import { crack, sprig, studs, TONGUES } from "../pen/marks.ts";
import { lines } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  around,
  box,
  circles,
  oval,
  paired,
  rays,
  repeated,
  rungs,
  spiral,
  spots,
  symmetric,
} from "../pen/shapes.ts";

export function pram(pen: Pen): void {
  pen.floor(146, 110, 0);
  pen.rod("M60 30Q108 10 108-50Q108-84 126-92", 7);
  pen.ball(127, -93, 9);
  pen.at({ x: -16 }, () => {
    pen.both(() => {
      pen.rod("M70 26C104 60 60 84 0 84", 5);
      pen.solid("M2-28L8-126Q36-128 58-110Q84-100 92-72Q106-52 100-28Z", 11);
      pen.cut("M10-28L58-110M10-28L92-72", 2);
      pen.line(repeated("M-4 0Q0 9 4 0", along("M9-120L4-34", 11)));
      pen.rod("M28-106Q54-94 52-70Q52-46 76-36", 4);
      pen.ball(52, -70, 5);
    });
    pen.solid(symmetric("M0-28H104C104 30 70 52 30 52H0"), 18);
    pen.fine(symmetric("M0-12H90C86 24 60 40 28 40H0"), paired(spiral(13, 14, 12, 2)));
    pen.rod("M-106-27H106", 8);
    pen.at(
      [
        { x: -58, y: 102, scale: 0.84 },
        { x: 50, y: 94 },
      ],
      () => {
        pen.line(rays(0, 0, 6, 46, 16));
        pen.solid(circles(0, 0, 52, 45), 3);
        pen.ball(0, 0, 8);
      },
    );
  });
}

export function cradle(pen: Pen): void {
  pen.floor(140, 112, 4);
  pen.slab("M6 60Q70 86 128 52Q116 98 68 100Q26 98 6 60", 5, -3);
  pen.solid("M-20-44C-20-126 10-136 50-134Q108-130 108-50L100 62 20 40Z", 18);
  pen.hollow("M-26 0V-52C-26-136 76-136 76-44V10Z");
  pen.rod("M-26-10V-52C-26-136 76-136 76-44V0", 9);
  pen.bare(() => {
    pen.solid("M-16-44Q24-60 66-40Q60-22 66-2L-20-6Q-12-26-16-44", 6);
    pen.solid("M-98 18L-28-22Q30-30 74-4L10 40Z", 7);
  });
  pen.fine(rungs("M-98 18L-28-20M10 34L70-4", 5, -7), rungs("M-28-20L70-4M-98 18L10 34", 6));
  pen.solid("M8 32L108-26 100 62 2 112Z", 22);
  pen.line("M20 42L96-4 91 56 15 95Z");
  pen.slab("M-132 88Q-50 122 36 102Q10 146-50 140Q-110 134-132 88", 6, -3);
  pen.solid("M-102 20Q-76 20-66 6Q-44-8-28 10Q-18 28 8 30L2 114-92 104Z", 8);
  pen.hollow("M-47 44C-30 24-10 54-47 78C-82 48-62 22-47 44");
  pen.rod("M-102 10L-92 106M8 20L2 114", 10);
  pen.ball(-103, 4, 9);
  pen.ball(8, 14, 9);
}

export function clock(pen: Pen): void {
  pen.floor(158, 72);
  pen.slab(box(-44, 100, 84, 56), 10, -4);
  pen.at({ x: -2 }, () => {
    pen.slab(box(-31, -56, 62, 156), 9, -4);
    pen.line(box(-30, 112, 60, 32));
    pen.hollow(symmetric("M0-42Q21-42 21-22V88H0"));
    pen.at({ y: -42, turn: -2 }, () => {
      pen.blank(box(-2, 0, 4, 100));
      pen.bare(() => pen.ball(0, 108, 15));
    });
    pen.blank(lines(box(-16, -4, 9, 30), box(9, -20, 9, 30)));
    pen.slab(symmetric("M0-146Q10-146 12-160Q28-162 32-148Q40-140 48-140V-56H0"), 9, -4);
    pen.rod("M-50-138H50M-50-54H50M-44 100H44M-46 154H46", 7);
    pen.rod(paired("M44-134V-58"), 6);
    for (const x of [-46, 0, 46]) pen.ball(x, x ? -148 : -160, 6);
    pen.blank(oval(0, -96, 36));
    pen.fine(circles(0, -96, 33, 23));
    pen.line(rays(0, -96, 25, 31, 12), 1.8);
    pen.line("M-14-106L0-96 17-116", 2.6);
  });
}

export function window(pen: Pen): void {
  pen.slab(box(-98, -148, 192, 274), 6, 4);
  pen.fine("M-98-148L-80-130M94-148L76-130", box(-91, -141, 178, 264));
  pen.blank(box(-80, -130, 156, 246));
  pen.hatch(lines(box(-80, -130, 156, 130), oval(-42, -88, 26)), 5, 0);
  pen.line(lines(oval(-42, -88, 14), rays(-42, -88, 18, 25, 12)));
  pen.solid("M-80 76Q-40 40 10 74Q44 58 76 66V116H-80Z", 0);
  pen.hatch("M-80 116Q0 66 76 92V116Z", 3);
  pen.line(repeated("M-11-1Q-5-8 0 2Q5-9 12-3", spots("M26-100 52-78 30-40-38-30")), 2.2);
  pen.rod("M42 80V44", 5);
  pen.ball(42, 32, 18);
  pen.rod("M-2-130V116M-80-62H76M-80 58H76", 7);
  pen.slab(box(-80, -8, 156, 13), 0, 3);
  pen.bare(() => {
    pen.rod("M-26-2Q-10-20 6-6", 4);
    pen.solid(oval(17, -4, 14, 8), 4);
    pen.both(() => {
      pen.solid("M54-152H116V100L88 104Q88 60 104 20Q60-30 54-152", 8);
      pen.fine("M70-148Q74-50 106 16M88-148Q88-60 109 14M104-148V-50M108 30L100 100");
      pen.rod("M100 22L118 16", 7);
    });
  });
  pen.rod("M-126-154H126", 8);
  pen.slab("M-104 118H100L116 136H-120Z", 0, 11);
}

export function teapot(pen: Pen): void {
  pen.floor(138, 100);
  pen.at({ x: 4 }, () => {
    pen.rod("M62 8C144-44 152 76 62 96", 14, 10);
    pen.rod("M-56 88C-116 84-84 10-124-12", 38, 12);
    pen.hollow(oval(-124, -13, 8, 5));
    const pot = turn(pen, "M42-14Q82 8 82 56Q82 100 48 118L54 128");
    pot.hoops(4, 9, 100);
    pen.fine(pot.frieze(TONGUES, 10, 26, 11));
    sprig(pen, "M-16 72Q-36 80-56 62M12 72Q32 82 52 64", 3);
    studs(pen, oval(-2, 68, 11), 7, 6.5);
    pen.black(oval(-2, 68, 4));
    turn(pen, "M7-46Q38-40 46-16").hoops(-24);
    pen.ball(0, -54, 11);
    crack(pen, 66, 14, 110, 44);
  });
  pen.cut(
    "M-120-28C-138-66-84-74-100-116M-108-32C-104-64-56-76-70-112Q-78-140-48-156M-86-122Q-96-142-80-160",
    2.2,
  );
}

export function cake(pen: Pen): void {
  pen.floor(154, 84);
  pen.bare(() => {
    turn(pen, "M16 104Q12 132 58 142V148");
    turn(pen, "M126 78Q122 88 100 92");
  });
  const sponge = turn(pen, "M102-24V72");
  sponge.hoops(36, 43);
  pen.line(sponge.frieze("M0 0Q5 14 10 0M0 0Q5 22 10 0", -14, 14, 6), 1.4);
  pen.blank(oval(0, -24, 102, 21));
  studs(pen, arc(0, -22, 100, 21), 19, 5.5);
  studs(pen, arc(0, 71, 101, 21), 19, 5.5);
  pen.at(spots("M-56-32-12-37 34-36 78-26-78-22-34-15 11-13 56-17"), () => {
    pen.solid(box(-5, -68, 10, 68), 0);
    pen.line(rungs("M-5-60V-2M5-67V-9", 6), 1.5);
    pen.line("M0-68Q-1-74 2-78", 1.8);
    pen.fine("M0-90V-104M-7-88L-12-98M7-88L12-98");
  });
}

export function bellows(pen: Pen): void {
  const board = symmetric("M0-158Q18-158 16-138Q8-112 20-100C100-80 84 0 20 72H0");
  pen.at({ x: -4, y: -4, turn: 26 }, () => {
    pen.at({ y: 70, turn: 17 }, () => pen.at({ y: -70 }, () => pen.slab(board, 4, 2)));
    pen.bare(() => {
      pen.solid("M0-98L30-102 44-92 64-96 74-82 96-76Q122-10 18 72Z", 16);
      pen.cut("M44-92C112-66 90 10 18 72M74-82Q124-20 18 72", 2);
      turn(pen, "M14 84L11 104Q16 108 9 114L4 166").hoops(104, 114);
    });
    pen.at({ y: 70, turn: -6 }, () =>
      pen.at({ y: -70 }, () => {
        pen.slab(board, 5, 2);
        studs(pen, paired("M20-90C86-72 72-4 16 58"), 12, 2.8);
        pen.blank(oval(0, -142, 6));
        pen.line(circles(0, -30, 30, 26));
        pen.black(repeated(oval(0, 0, 5), around(0, -30, 14, 6)));
      }),
    );
    pen.solid(box(-22, 66, 44, 22), 8);
    studs(pen, "M-14 77H14", 4);
  });
  pen.cut("M-84 152Q-104 170-124 160M-86 144Q-114 150-128 134M-76 156Q-80 172-98 176", 1.6);
}

export function flatiron(pen: Pen): void {
  pen.floor(116, 118, 0);
  pen.slab("M-132 58Q-50-22 120 0L104 74Q-40 100-132 58", 8, 30);
  pen.fine("M-110 56Q-40-8 108 8L96 67Q-30 88-110 56");
  pen.line("M-125 83Q-34 125 110 99", 2.4);
  for (const x of [-46, 74]) pen.solid(oval(x, 48 + x / -20, 17, 8), 4);
  pen.rod("M-46 48C-30 10-86-66-36-68H64C112-66 60 0 74 42", 14);
  pen.bare(() => pen.solid("M-34-80Q14-92 62-80V-56Q14-44-34-56Z", 8));
  pen.fine(rungs("M-26-82Q14-90 54-82M-26-54Q14-46 54-54", 9));
  pen.line("M2 32L26 30 12 60M10 46H26", 2);
  pen.cut(repeated("M0 0C-16-20 16-30 0-52", spots("M-26-102 14-110 54-102")), 2);
}

export function thermometer(pen: Pen): void {
  pen.at({ turn: 12 }, () => {
    pen.slab(symmetric("M0-166Q16-166 20-150Q42-148 42-128V140Q42 160 0 162"), 6, 4);
    pen.hollow(oval(0, -150, 5));
    pen.blank(box(-33, -134, 66, 226));
    pen.fine(rungs("M-19-120V80M19-120V80", 41));
    pen.line(rungs("M-29-120V80M29-120V80", 9), 1.3);
    pen.bare(() => pen.solid(symmetric("M0-130Q8-130 8-120V100C36 112 24 146 0 146"), 2));
    pen.line("M0 110V-88", 7);
    pen.black(oval(0, 123, 18));
    pen.glint("M-11 124Q-11 113-2 112", 3);
    pen.rod("M-12-108H12M-12 88H12", 6);
  });
}
