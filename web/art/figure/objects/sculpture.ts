/** Statues, and pieces of them. */

import { turn } from "../pen/lathe.ts";
import { crack, studs, write } from "../pen/marks.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  box,
  circles,
  oval,
  paired,
  rays,
  repeated,
  rungs,
  spiral,
  symmetric,
} from "../pen/shapes.ts";

export function bust(pen: Pen): void {
  pen.floor(164, 80);
  pen.slab(box(-56, 134, 108, 30), 8, -5);
  write(pen, "M-44 149H42", 11, "carved");
  turn(pen, "M34 96Q20 114 42 126L42 129");
  pen.solid(symmetric("M0-30H27Q26 2 44 10Q92 18 104 44Q92 96 40 108H0"), 20);
  pen.cut(
    "M-46 12Q-10 70 62 18M-66 17Q-20 94 74 26M-86 28Q-30 114 80 40M-88 62Q-56 100-10 102M20 100Q66 84 86 52",
    3,
  );
  pen.ball(72, 28, 10);
  pen.both(() => pen.solid("M44-92C62-104 60-66 44-58Z", 3));
  pen.solid(symmetric("M0-162C40-162 52-130 48-92Q48-30 0-18"), 13);
  pen.solid(symmetric("M0-56Q18-62 26-50Q42-56 47-78C56-30 34 14 0 20"), 10);
  const beard = [...along("M-42-48Q0 0 42-48M-36-24Q0 22 36-24", 8), ...along("M-12 9H12", 3)];
  pen.line(repeated(spiral(0, 0, 6, 1.5), beard), 1);
  pen.both(() => {
    pen.cut("M6-102Q20-114 40-102", 3.4);
    pen.cut("M11-92Q22-102 35-91M0-52Q16-52 22-38", 2.2);
    pen.fine("M11-92Q22-85 35-91M14-83Q24-78 35-84M15-68Q24-64 27-55");
  });
  pen.line("M6-100Q7-80 12-68Q10-62 5-64Q0-59-5-64Q-11-62-11-69M-12-43Q0-47 12-43M-7-37Q0-34 7-37");
  pen.hatch("M6-100L12-90 17-66 12-68Z", 1.5);
  pen.fine("M-24-120Q0-126 24-120M-18-128Q0-133 18-128");
  const hair = [...along(arc(0, -116, 49, 47, 172, 368), 13), ...along("M-34-130Q0-160 34-130", 7)];
  pen.at(hair, () => {
    pen.solid(oval(0, 0, 8), 0);
    pen.line(spiral(0, 0, 6, 1.3), 0.9);
  });
  crack(pen, -100, 52, 10, 44);
}

export function hand(pen: Pen): void {
  pen.floor(158, 76);
  const outline =
    "M-42 150Q-34 100-42 72C-66 40-64 0-68-30L-84-92C-86-110-66-112-62-96L-46-44-41-46-48-132" +
    "C-48-152-25-152-23-134L-14-54H-9L-8-150C-6-170 17-170 18-150L18-54 23-52 34-132" +
    "C38-150 59-146 58-128L50-30Q50-4 58 6Q70-10 76-30C88-54 112-44 104-24Q94 0 88 26" +
    "Q70 62 42 82Q36 110 46 146L26 158 8 150-16 162Z";
  pen.solid(outline, 11);
  pen.cut("M-58-6Q-20-4 12-32M-46 22Q0-4 44-14M44-6Q4 20 8 68M-30 76Q0 86 32 80", 2);
  pen.fine(
    "M-77-76L-60-81M-71-52L-53-57M-44-112L-24-114M-42-82L-20-84M-42-78L-22-80M-5-126H15M-6-92H15" +
      "M-6-88H13M34-112L53-109M29-82L50-79M29-78L48-75M76-18Q84-10 94-9M-38-44H-18M-6-50H14M26-46L46-42",
  );
  pen.stipple("M-30 14L30-10Q0 24 2 58Q-24 50-30 14", 0.09);
  pen.line("M-38 98Q0 110 39 100M-39 132Q0 144 42 134");
  write(pen, "M-29 118Q0 126 30 120", 13, "carved");
  crack(pen, -58, 40, 25, 36);
}

export function statuette(pen: Pen): void {
  pen.floor(152, 104);
  turn(pen, "M88 122L92 128 92 146", "shut", 0.16).hoops(129);
  pen.solid(symmetric("M0-64Q56-66 62-20C100 30 92 110 0 112"), 24);
  pen.cut("M-58 62Q0 108 58 62M-5 56Q0 64 6 55M-40 22Q0 34 40 22", 2.6);
  pen.both(() => {
    pen.solid("M14 104C20 70 88 58 92 96Q90 122 50 126Z", 12);
    pen.solid("M8 124C4 100 40 98 58 116Q60 132 34 132Q10 134 8 124", 5);
    pen.line("M16 122V131M24 122V132M32 123V132");
    pen.solid(oval(52, -98, 10, 16), 4);
  });
  pen.ball(0, -156, 14);
  pen.solid(oval(0, -100, 52, 52), 15);
  pen.fine(rungs("M-12-150L12-150M-40-130Q0-142 40-130", 13));
  pen.cut("M-42-129Q0-142 42-129M-9-62Q0-55 9-62");
  pen.both(() => {
    pen.solid("M46-56C76-58 96-14 82 6C66 26 40 4 18-66L42-78Z", 9);
    pen.solid(
      "M18-62Q2-78 3-112Q7-122 12-114Q16-128 22-117Q29-126 32-113Q40-118 41-106L44-74Q34-60 18-62",
      4,
    );
    pen.line("M12-114L15-90M22-117L24-91M32-113L33-89M46-56Q56-34 66-18");
    studs(pen, "M21-56L44-67", 5, 3);
  });
  crack(pen, -80, 44, -10, 32);
}

export function eye(pen: Pen): void {
  pen.floor(112, 112, 6);
  const brow = "M-126-62Q-20-150 122-76L118-58Q-14-122-122-50Z";
  pen.slab(brow, 3, 6);
  pen.hatch(brow, 4, -35);
  const white = "M-116 18C-60-72 50-76 116 10C60 84-50 90-116 18";
  pen.slab("M-134 22C-66-94 56-98 130 10C66 104-56 110-134 22", 5, 10);
  pen.line(rungs("M-116 18C-60-72 50-76 116 10M-134 22C-66-94 56-98 130 10", 44));
  pen.bare(() => pen.solid(white, 15));
  pen.hatch("M-116 18C-60-72 50-76 116 10C50-56-60-50-116 18");
  pen.solid(oval(0, 6, 52), 0);
  pen.line(oval(0, 6, 51), 3.4);
  pen.fine(rays(0, 6, 22, 50, 64), rays(0, 6, 40, 50, 90), circles(0, 6, 32));
  pen.black(oval(0, 6, 23));
  pen.blank(oval(-15, -9, 9));
  crack(pen, -92, 40, -30, 34);
  pen.cut(
    repeated("M0 0Q0-12-6-24M3 0Q4-14 10-20M-3 0Q-6-8-13-11", along("M-100 128Q0 170 100 128", 8)),
    1.5,
  );
}

export function scarab(pen: Pen): void {
  pen.rod("M-4-118C-70-170 0-176 30-166C70-150 30-128 4-118", 4);
  pen.slab(oval(0, 12, 102, 138), 6, 7);
  pen.fine(oval(0, 12, 96, 132));
  pen.both(() => {
    pen.rod("M44-56L74-66 52-100M60 0L88 12 84 52M58 56L76 84 44 124", 10, 5);
    pen.line("M72-74L80-78M67-83L75-88M61-91L68-97M68 98L76 102M60 108L67 114", 1.8);
  });
  pen.solid(symmetric("M0-116L7-108 14-116 19-105 29-108 30-96 38-92Q36-70 24-60H0"), 7);
  pen.solid(oval(0, -74, 22, 16), 7);
  pen.black(paired(oval(27, -76, 5, 7)));
  pen.both(() => {
    pen.solid("M1-6H64C82 50 56 122 1 130Z", 17);
    pen.fine(rungs("M14 8Q14 80 8 120M56 8Q66 60 36 104", 5));
    pen.line("M42-2L54 18 65 2");
  });
  pen.solid(symmetric("M0-66C44-68 66-46 66-12Q30 0 0 4"), 17);
  pen.fine("M-58-18Q0 2 58-18");
  write(pen, "M-32-34H28", 13, "carved");
}
