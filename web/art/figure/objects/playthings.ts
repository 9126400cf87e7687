/** Toys. */

import { turn } from "../pen/lathe.ts";
import { blotch, cord, stitch, studs, WAVES, ZIGZAG } from "../pen/marks.ts";
import { lines, type Shape } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  box,
  circles,
  oval,
  paired,
  repeated,
  rungs,
  spiral,
  spots,
  symmetric,
  toothed,
} from "../pen/shapes.ts";

export function horse(pen: Pen): void {
  pen.floor(140, 96, 4);
  pen.rod("M-112 84Q8 154 126 80", 9);
  pen.rod("M-30 10Q-52 44-58 104M54 6Q56 50 68 102", 22, 9);
  pen.solid("M74-26C124-62 122 10 134 44Q100 36 96-2Q92-18 80-12Z", 8);
  pen.fine("M86-26Q106-26 108 0Q112 26 126 38M96-32Q116-26 118 10");
  const mane = "M-72-132C-26-150 2-100 6-40L-30-40Z";
  pen.solid(mane, 0);
  pen.hatch(mane, 2, 20);
  pen.solid(
    "M-80-124L-84-146-68-130C-30-126-30-70-8-40Q20-30 48-38C92-44 98 0 86 26L94 54 92 62 104 104 90 110 78 64Q56 44 50 22Q10 36-34 24L-70 62-86 108-100 102-82 56-62 14Q-80-16-64-50Q-58-68-64-82Q-72-70-88-72L-104-56Q-124-56-122-74Z",
    13,
  );
  pen.black(
    lines("M-100 102L-96 92-83 98-86 108ZM104 104L101 94 87 100 90 110Z", oval(-83, -104, 4)),
  );
  pen.black(oval(-113, -71, 2.2));
  blotch(pen, "M60-18 76-4 58 4 74 18-50-22-42-2-46-64", 7);
  pen.line(
    "M-107-86L-95-66M-101-76L-68-114-64-82M-98-70Q-60-26-12-44M8 4V40M0 54Q8 28 16 54Z",
    2.2,
  );
  pen.solid("M-20-44Q10-28 42-42L38 6H-18Z", 0);
  studs(pen, "M-12-1H32", 6, 2);
  pen.solid("M-16-54Q10-28 38-54Q36-14 10-12Q-14-14-16-54", 26);
  pen.rod("M-128 86Q0 184 128 86", 13);
  pen.ball(-128, 84, 8);
  pen.ball(128, 84, 8);
}

export function top(pen: Pen): void {
  pen.floor(150, 56, 0);
  pen.fine(arc(-22, 146, 44, 10, -50, 240), arc(-22, 146, 72, 17, -30, 210));
  pen.at({ turn: 9 }, () => {
    turn(pen, "M9 106L1 146");
    const body = turn(pen, "M20-76Q90-62 112-14V4Q88 44 50 70Q24 90 10 116");
    body.hoops(-58, -52, -14, 4, 40, 46, 80);
    pen.line(body.frieze(WAVES, 12, 34, 7), 1.5);
    pen.black(body.frieze("M5 1L9 5 5 9 1 5Z", -13, 3, 11));
    pen.line(body.frieze(ZIGZAG, -48, -20, 7));
    turn(pen, "M7-136V-94Q8-80 18-76");
    pen.fine(rungs("M-7-126V-94M7-132V-100", 6));
    pen.ball(0, -144, 19);
    pen.cut(paired("M104-62Q130-42 130-10M92-84Q114-74 124-58M114 30Q106 54 80 72"), 1.8);
  });
}

export function rattle(pen: Pen): void {
  pen.at({ x: -4, turn: 20 }, () => {
    pen.bare(() => pen.solid(circles(0, 126, 36, 24), 5));
    turn(pen, "M18-24Q6-6 9 20Q20 66 8 84Q18 94 8 102").hoops(20, 26, 78);
    pen.ball(0, -154, 9);
    pen.solid(oval(0, -82, 66), 22);
    pen.bare(() => pen.solid("M-65-96Q0-74 65-96Q68-82 65-70Q0-46-65-70Q-68-82-65-96", 5));
    pen.black(repeated(toothed(0, 0, 5, 8, 3.4), along("M-52-79Q0-64 52-79", 5)));
    pen.black(repeated(oval(0, 0, 2.6), along("M-40-116Q0-104 40-116M-36-42Q0-32 36-42", 5)));
    pen.both(() => {
      pen.solid("M0 0Q46-26 44 2Q40 22 0 0M0 2L34 40 22 38 20 50Z", 3);
      pen.line("M64-80Q82-80 84-62", 2);
      pen.ball(85, -50, 15);
      pen.line("M72-54H98M85-43V-36", 2);
      pen.cut("M66-136Q82-124 88-104M80-146Q96-132 102-114", 1.8);
    });
    pen.ball(0, 0, 7);
  });
}

export function soldier(pen: Pen): void {
  pen.floor(156, 76);
  pen.bare(() => turn(pen, "M60 142V152"));
  pen.both(() => {
    pen.bare(() => pen.solid("M1 30H30L24 132H3Z", 20));
    pen.line("M25 44L20 130", 2.4);
    pen.black("M3 128H24Q42 140 34 146H3Z");
    pen.rod("M38-52Q50-20 46 26", 21, 16);
    pen.black(box(38, 14, 17, 10));
  });
  pen.solid(symmetric("M0-66H16L36-58 28 6 35 46H5L0 34"), 10);
  pen.blank("M-32-58L-23-62 28 0 20 6Z");
  pen.blank("M32-58L23-62-28 0-20 6Z");
  pen.blank(box(-29, 2, 58, 11));
  pen.black(box(-6, 3, 12, 9));
  studs(pen, "M0-54V-44M0 21V30", 2, 2.6);
  pen.both(() => {
    pen.blank("M24-62Q52-68 54-52V-42L28-50Z");
    pen.fine(rungs("M30-56L52-52M30-49L52-43", 7));
  });
  pen.bare(() => {
    pen.solid("M56-166L61-118H55Z", 0);
    pen.solid("M52-122H58L60-10 66 40H46L52-6Z", 12);
    pen.ball(47, 33, 9);
    pen.ball(-46, 33, 9);
    pen.solid(oval(0, -86, 22, 25), 3);
  });
  pen.black(paired(lines(oval(8, -91, 2.4), "M0-82Q8-84 17-82Q10-73 0-78Z")));
  pen.line("M-22-96Q-20-62 0-62Q20-62 22-96M0-90V-84", 1.4);
  pen.black(symmetric("M0-168C34-168 34-124 27-96Q12-102 0-101"));
  pen.glint("M-18-116Q-23-142-12-156M-11-130Q-13-142-7-150", 1.2);
  pen.rod("M-28-112Q-38-134-33-158", 5, 11);
}

export function ark(pen: Pen): void {
  pen.floor(146, 108, 4);
  pen.rod("M84 30Q88-40 96-104", 22, 11);
  pen.line("M94-112L90-128M100-112V-129", 3);
  pen.solid("M92-112L78-118 88-102Q104-94 124-94Q130-104 104-116Z", 3);
  pen.black(repeated(oval(0, 0, 3, 4), spots("M94-84 90-66 93-50 86-34 91-18 83-2")));
  pen.black(oval(104, -107, 2));
  pen.bare(() => pen.solid(box(-76, -66, 136, 110), 7));
  pen.at(spots("M-52-34-8-34 36-34-52 10-8 10 36 10"), () => {
    pen.solid(oval(0, 0, 15), 0);
    pen.hollow(oval(0, 0, 11));
    pen.blank(oval(0, 3, 7));
    pen.line("M-3 2M3 2", 2);
  });
  pen.slab("M-62-116H46L74-62H-90Z", 0, 5);
  pen.fine(rungs("M-62-116L-90-62M46-116L74-62", 5), rungs("M-62-116H46M-90-62H74", 11));
  pen.blank("M-18-117L-46-132-28-131-34-154Q-16-148-12-133Q-8-150 4-142L12-138 3-135Q2-116-18-117");
  pen.line("M-2-140", 2.4);
  pen.at(spots("M-62 124 62 124"), () => {
    pen.ball(0, 0, 21);
    pen.ball(0, 0, 5);
  });
  pen.solid(symmetric("M0 42Q90 42 130 6C130 70 104 116 70 116H0"), 16);
  pen.fine(paired("M0 66Q90 66 126 40M0 84Q86 84 118 66M0 101Q76 101 106 88"));
  pen.rod("M-130 6C-90 54 90 54 130 6", 9);
  pen.hollow("M-22 104V72Q-6 52 10 72V104Z");
  pen.slab("M-22 104H10L-2 152H-44Z", 3, 3);
  pen.line(rungs("M-22 104L-44 152M10 104L-2 152", 7));
}

export function bear(pen: Pen): void {
  const fur = (shape: Shape, depth: number) => {
    pen.solid(shape, depth);
    pen.line(repeated("M0 2L2-3", along(shape, depth * 4)), 0.7);
  };
  pen.floor(142, 112, 4);
  pen.both(() => {
    pen.at({ x: 76, y: 2, turn: -14 }, () => {
      fur(oval(0, 0, 50, 23), 9);
      pen.blank(oval(31, 0, 13, 12));
    });
    fur(oval(48, -128, 24), 6);
    pen.hatch(oval(48, -128, 13), 2);
  });
  fur(oval(0, 46, 62, 84), 18);
  pen.line(repeated("M0 0H9M4-3V3", along("M0 14V112", 11)), 0.8);
  pen.both(() => {
    pen.at({ x: 62, y: 112, turn: 16 }, () => fur(oval(0, 0, 44, 27), 9));
    pen.at({ x: 90, y: 108, turn: 16 }, () => {
      fur(oval(0, 0, 26, 36), 6);
      pen.blank(oval(0, 2, 17, 26));
      pen.line("M-8-24V-15M0-27V-17M8-24V-15", 1.6);
    });
  });
  fur(oval(0, -82, 58, 53), 14);
  pen.bare(() => {
    pen.solid(oval(0, -62, 26, 22), 4);
    pen.both(() => pen.solid("M0-22L34-34Q40-18 34-4Z", 9));
    pen.ball(0, -22, 7);
  });
  pen.black(lines(paired(oval(23, -95, 6)), "M-11-76Q0-81 11-76Q6-64 0-64Q-6-64-11-76"));
  pen.glint("M-25-97M21-97", 3);
  pen.line(paired("M0-66V-57Q7-49 15-55"), 1.8);
  blotch(pen, "M-30 40 26-116", 11);
}

export function catapult(pen: Pen): void {
  pen.at({ x: -14, turn: -10 }, () => {
    pen.solid(
      "M-14 156Q-20 90-15 24C-66-10-78-70-76-144L-52-146C-52-80-40-30 0-8C42-30 54-80 58-142L82-138C78-70 66-10 16 24Q14 90 19 154Q2 164-14 156",
      9,
    );
    pen.blank(lines(oval(-64, -145, 12, 5), oval(70, -140, 12, 5)));
    pen.fine(oval(0, 14, 4, 8), "M-62-90Q-54-30-16 2M62-76Q50-30 20-2M-4 130V152");
    cord(pen, rungs("M-18 60V120M17 54V114", 9, 3), 7);
    pen.bare(() => {
      pen.rod("M-62-120Q-10-50 78 46M72-116Q122-50 124 46", 8);
      pen.solid("M72 36Q102 54 130 36C136 96 72 96 72 36", 18);
      pen.ball(102, 54, 13);
    });
    cord(pen, "M-77-124H-51M-76-116H-50M56-120L81-117M55-112L80-109", 6);
  });
  for (const x of [48, 76, 102]) pen.bare(() => pen.ball(x, 124 + (x % 5) * 7, 9));
}

export function musicbox(pen: Pen): void {
  pen.floor(144, 116, 4);
  pen.slab("M-76 4L-92-92H88L104 4Z", 4, -5);
  pen.blank("M-64-8L-76-80H78L90-8Z");
  pen.line("M-52-36H62M-50-42H10V-54Q26-76 42-54V-42H60", 1.4);
  pen.fine(rungs("M-48-36H58M-46-20H60", 12), "M-58-17H80M-46-13H50", oval(-48, -64, 7));
  for (const x of [-96, 56]) pen.ball(x, 130, 11);
  pen.hollow("M-76 4H104L72 54H-112Z");
  pen.solid("M-62 12H66Q76 26 62 38H-66Q-76 24-62 12", 5);
  pen.stipple(box(-62, 15, 124, 20), 0.07);
  pen.blank("M-66 38H60L52 52H-76Z");
  pen.fine(rungs("M-66 38H60M-76 52H52", 30));
  pen.solid("M72 54L104 4V74L72 124Z", 30);
  pen.solid(box(-112, 54, 184, 70), 4);
  pen.fine(box(-103, 63, 166, 52));
  pen.at({ x: -20, y: 89 }, () => {
    pen.line(paired(lines(spiral(30, 0, 14, 2), spiral(62, 0, 10, 2))));
    pen.black(lines(oval(0, -4, 5), "M0 0L4 12H-4Z"));
  });
  pen.rod("M88 66H118M118 66V96", 6);
  pen.rod("M116 98H134", 11);
  pen.at(spots("M-66-112-4-132 60-116"), (index) => {
    pen.black(repeated(oval(0, 0, 7, 5), index % 2 ? spots("M0 0 24-5") : [{}]));
    pen.line(index % 2 ? "M6 0V-28L30-33V-5M6-22L30-27" : "M6 0V-32Q8-22 18-16", 2);
  });
}

export function doll(pen: Pen): void {
  pen.both(() => {
    pen.rod("M22 70L34 146", 22, 18);
    pen.line(rungs("M15 100L23 138M37 98L43 134", 5, 2), 2.4);
    pen.solid("M22 142Q44 132 62 152Q64 168 26 164Z", 20);
  });
  pen.rod("M-30-42Q-74-20-84 34M30-42Q76-20 102-60", 21, 15);
  pen.ball(-85, 40, 12);
  pen.ball(105, -66, 12);
  pen.solid(symmetric("M0-60H24L52-42 42-14 30-18Q62 30 80 92Q60 106 44 98Q20 114 0 104"), 17);
  pen.cut("M-30 10Q-50 56-56 96M30 10Q50 56 56 96", 1.6);
  pen.blank(symmetric("M0-6H24Q38 30 42 72Q20 84 0 82"));
  stitch(pen, "M-20 2L-35 68Q0 82 35 68L20 2", 24);
  pen.hatch(box(2, 32, 22, 22), 4, 0);
  pen.hatch(box(2, 32, 22, 22), 4, 90);
  pen.rod("M-32-10H32", 9);
  studs(pen, "M0-44V-24", 3, 3);
  pen.ball(0, -156, 16);
  pen.bare(() => pen.solid(oval(0, -102, 47, 48), 10));
  pen.both(() => cord(pen, "M0-148Q48-146 52-78M0-140Q36-136 46-104M4-154Q62-146 60-64", 6));
  pen.black(oval(-18, -104, 9));
  pen.glint("M-21-107L-15-101M-15-107L-21-101", 1);
  pen.line("M11-111L25-97M25-111L11-97M-18-76Q0-70 18-77", 1.8);
  pen.fine(
    repeated("M0-4V4", along("M-14-75Q0-71 14-75", 5)),
    "M-20-124Q0-129 20-124M-30-91Q-20-86-10-91M30-91Q20-86 10-91",
  );
  blotch(pen, "M-28-80 28-84", 6);
}
