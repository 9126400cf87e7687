/** The sign of a trade, held before the left shoulder. It is about 60 wide and 100 high. */

import { crack, write } from "../../figure/pen/marks.ts";
import {
  arc,
  box,
  circles,
  oval,
  rays,
  repeated,
  rungs,
  spots,
  toothed,
} from "../../figure/pen/shapes.ts";
import type { Easel } from "../easel.ts";
import { sable } from "../parts.ts";

function handle(easel: Easel, top: number): void {
  easel.pen("brown").rod(`M0 ${top}V90`, 8);
}

export function staff(easel: Easel): void {
  const pen = easel.body("M-5 90V-70L0-84 5-70V90Z", "white", 0.3);
  pen.black(repeated(box(-5, 0, 10, 20), spots("M0-64 0-24 0 16 0 56")));
}

export function letter(easel: Easel): void {
  const pen = easel.pen();
  pen.solid("M-24-22L28-34 34 10-20 20Z", 3);
  pen.solid(box(-26, -6, 64, 42), 3);
  pen.line("M-26-6L6 20 38-6", 1.4);
  easel.body(oval(6, 18, 7), "red", 1);
}

export function palette(easel: Easel): void {
  const pen = easel.pen("brown");
  pen.rod("M8 20L-6-44M12 20L12-36", 4);
  sable(pen, "M-6-42Q-16-52-10-66Q2-52-6-42M12-34Q4-44 12-56Q20-44 12-34");
  pen.solid("M-26 10C-26-24 44-22 44 14Q42 28 28 26Q18 28 24 40C10 58-26 44-26 10", 5);
  easel.paint(oval(-4, 32, 7), "pink");
  easel.paint(oval(-13, 13, 7), "violet");
  easel.paint(oval(4, -2, 7), "blue");
  easel.paint(oval(26, 4, 7), "green");
}

export function rabbit(easel: Easel): void {
  const pen = easel.pen("brown");
  pen.rod("M2-10Q-14-36-10-54M10-10Q10-40 22-52", 12, 7);
  pen.solid("M-14 56Q-22 20-6 8C-14-22 20-26 28-4Q42 8 30 16L22 20Q36 36 30 60Z", 8);
  pen.black(oval(17, -3, 3));
  pen.fine("M32 10L46 6M32 12L46 16");
}

export function pick(easel: Easel): void {
  handle(easel, -46);
  sable(easel.pen(), "M-32-14Q-24-44 0-44Q28-44 42-14Q22-31 0-30Q-18-30-32-14");
}

export function bottle(easel: Easel): void {
  easel.pen("brown").solid(box(-2, -38, 12, 12), 2);
  const pen = easel.body("M-5-28H13V-14Q26-10 26 2V52H-18V2Q-18-10-5-14Z", "blue");
  pen.blank(box(-11, 6, 30, 28));
  write(pen, "M-7 15H15M-7 26H15", 7, "penned");
}

export function skep(easel: Easel): void {
  const pen = easel.body("M-26 46C-32-36 44-36 38 46Z", "yellow", 0.6);
  pen.line(rungs("M-6-10Q-26 6-26 40M18-10Q38 6 38 40", 7, 4), 1.2);
  pen.black("M-2 46C-2 30 14 30 14 46Z");
}

export function bag(easel: Easel): void {
  const pen = easel.body("M-20 0H34Q46 24 42 50H-26Q-32 24-20 0", "brown", 0.9);
  pen.line("M-6 0C-6-26 22-26 22 0M-20 0H34", 4);
  easel.streak(
    "M-14 22Q-4 14-4 26Q-12 30-14 22M-4 24L-8 40M10 16L4 40M16 24Q26 14 26 26L16 38H28",
    "ivory",
    2.6,
  );
}

export function fork(easel: Easel): void {
  const pen = easel.pen("brown");
  pen.rod("M-22 60Q-16 10 2-14M38 60Q24 10 2-14M2-10L-2-60", 8, 6);
  easel.piping("M-16-56Q-20-46-14-36M12-58Q18-48 12-38", "blue", 2);
}

export function writ(easel: Easel): void {
  const pen = easel.pen();
  pen.solid("M-20-30H32V52H-20Z", 3);
  pen.rod("M-23-30H35", 9);
  write(pen, "M-12-14H24", 11, "carved");
  write(pen, "M-13 0H25M-13 10H25", 7, "penned");
  easel.body(toothed(10, 32, 10, 12, 9), "red", 1);
}

export function globe(easel: Easel): void {
  handle(easel, 30);
  easel.body(oval(6, 4, 28), "blue", 0.45);
  const pen = easel.body(
    "M-12-14L4-20 10-8 0 0 8 10 2 26-6 8-16 0ZM18-12L30-4 28 14 18 6Z",
    "pink",
  );
  pen.rod(arc(6, 4, 33, 33, 70, 280), 4);
}

export function teacup(easel: Easel): void {
  const pen = easel.pen();
  pen.solid(oval(6, 40, 36, 8), 3);
  pen.rod("M30 6C54 0 48 28 24 28", 5);
  pen.solid("M-22-4Q-22 34-2 38H14Q34 34 34-4Z", 6);
  pen.solid(oval(6, -4, 28, 6), 0);
  easel.streak("M-19 7Q6 15 31 7", "blue", 5);
  const rivets = easel.pen();
  crack(rivets, 4, 2, 95, 34);
  rivets.line("M-3 19H9M-4 28H8", 2.2);
}

export function keyboard(easel: Easel): void {
  const pen = easel.pen();
  sable(pen, box(-32, -16, 74, 66));
  pen.blank(box(-30, 4, 68, 38));
  pen.line(rungs("M-30 4H38M-30 42H38", 7));
  pen.black(repeated(box(-3.5, 4, 7, 23), spots("M-19 0-7 0 15 0 27 0")));
}

export function doll(easel: Easel): void {
  easel.body("M-26 70Q-26 24 6 22Q38 24 38 70Z", "blue").glint("M-12 28L6 50 24 28", 3);
  const pen = easel.pen();
  pen.ball(6, 0, 23);
  pen.solid("M-16-14L-22-30Q6-42 34-30L28-14Z", 3);
  pen.black("M-17-20H29V-13H-17ZM-2 10H14V16H-2Z");
  pen.line("M-2 10V22M14 10V22M6-2L4 5H8");
  pen.black(repeated(oval(0, 0, 3), spots("M-3-4 15-4")));
  easel.paint(repeated(oval(0, 0, 4.5), spots("M-9 6 21 6")), "red", 0.7);
}

export function brush(easel: Easel): void {
  handle(easel, -30);
  const pen = easel.pen();
  sable(pen, toothed(2, -34, 26, 33, 14));
  pen.ball(2, -34, 6);
}

export function bucket(easel: Easel): void {
  const pen = easel.pen("brown");
  pen.rod("M6-22V-70", 4);
  pen.rod("M-22 6C-22-32 34-32 34 6", 3);
  pen.solid("M-23 6L-16 54H28L35 6Z", 8);
  pen.line("M-21 20Q6 28 33 20M-17 42Q6 50 29 42", 3);
  easel.body(oval(6, 6, 29, 7), "blue");
}

export function mallet(easel: Easel): void {
  handle(easel, 0);
  const pen = easel.pen("brown");
  pen.solid("M-26-34Q0-46 28-34L20 8Q0 16-18 8Z", 12);
  pen.line("M-26-34Q0-24 28-34");
  easel.pen("silver").solid("M22 70L24 16 20 0H36L32 16 34 70Z", 4);
}

export function watch(easel: Easel): void {
  const pen = easel.body(circles(6, 16, 28), "yellow");
  pen.rod(oval(6, -19, 7), 3);
  pen.blank(oval(6, 16, 22));
  pen.line(rays(6, 16, 17, 21, 12));
  pen.line("M-3 6L6 16 20 10", 2.4);
}

export function crook(easel: Easel): void {
  easel.pen("brown").rod("M8 90V-50C8-82-24-80-22-54Q-20-44-12-36", 8, 7);
  easel.body("M10-14Q22-26 28-12L32 8H6Z", "yellow").ball(19, 10, 3);
}

export function trident(easel: Easel): void {
  easel.body(
    "M-3 90V-14Q-22-16-20-46H-26L-17-68-9-46H-14Q-14-22-3-22V-54H-8L0-78 8-54H3V-22Q14-22 14-46H9L17-68 26-46H20Q22-16 3-14V90Z",
    "yellow",
  );
}

export function brief(easel: Easel): void {
  const pen = easel.pen();
  pen.solid(box(-10, -34, 34, 92), 5);
  pen.solid(box(-16, -28, 34, 92), 3);
  write(pen, "M-11-16H13M-11-6H13", 7, "penned");
  easel.streak("M-16 16H24M2 16C-22-6-22 26 2 16C26-6 26 26 2 16L-8 40M2 16L14 38", "red", 3);
}
