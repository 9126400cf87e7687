/** Beasts with hooves. */

import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { box, oval, repeated, rungs, scaled, spots } from "../../../figure/pen/shapes.ts";
import { beady, dusky, fur, shaggy, tufts } from "./parts.ts";

function hooves(pen: Pen, where: string, scale = 1): void {
  const places = scaled(spots(where), scale);
  pen.black(repeated("M-7-9H6L11 1H-8Z", places));
}

export function donkey(pen: Pen): void {
  pen.floor(140, 120, -10);
  pen.black(shaggy(pen, "M-102-18Q-120 0-116 40Q-108 70-122 92Q-134 64-122 38Q-126-6-102-18", 5));
  dusky(pen, "M-84 30L-82 84-72 126-72 136H-58L-61 124-68 86Q-50 60-46 36Z");
  dusky(pen, "M0 40L5 90 4 136H19L15 124 19 90 28 40Z");
  dusky(pen, "M88-90Q88-128 108-150Q114-116 100-84Z");
  pen.black(shaggy(pen, "M18-34Q36-84 76-102L82-86Z", 4));
  const body =
    "M-70-28C-100-34-114-8-108 22Q-104 48-98 60L-108 84-104 124-105 138H-88L-92 124-93 90Q-70 66-62 44Q-20 64 24 48L29 86Q26 92 30 98L30 138H46L42 124 42 98Q47 92 44 84Q50 62 52 40Q66 20 66-4Q72-28 80-44Q88-30 102-28L112-14Q130-8 133-24Q134-32 128-42L106-82Q96-96 78-94Q46-76 24-36Q-20-20-70-28Z";
  pen.solid(body, 9);
  fur(pen, "M-104-10L-70-24-64 40-96 60ZM26-30L74-86 78-50 56 30 30 44Z", 100, 0.018);
  pen.solid("M78-88Q54-116 56-152Q84-128 90-90Z", 0);
  pen.cut("M82-92Q70-116 61-140", 5);
  beady(pen, 103, -65, 3.8);
  pen.line("M96-70Q103-75 110-68M116-20L127-17M80-44Q76-56 84-62");
  pen.line("M88-90L88-58 108-36M102-28L122-50M108-34Q90 40 50-10Q36-24 22-34", 2.2);
  pen.black(oval(126, -29, 2, 3.4));
  hooves(pen, "M-97 140 37 140-66 137 11 137");
}

export function mule(pen: Pen): void {
  donkey(pen);
  pen.bare(() => {
    pen.black(box(-14, 30, 10, 26));
    pen.slab(box(-58, -92, 58, 34), 9, -6);
    pen.line("M-46-92V-58M-12-92V-58", 2.6);
    pen.rod("M-80-44Q-30-50 20-46", 28);
    pen.line("M-60-60Q-66-46-60-31M2-61Q-4-46 2-33", 3);
    pen.solid("M-66-26H18L10 36Q-24 44-58 36Z", 9);
    pen.line(rungs("M-65-18L-58 32M17-18L10 32", 9, 3), 0.9);
    pen.line(rungs("M-56-24H8M-50 38H2", 7), 1.3);
    pen.rod("M-69-27H21", 7);
    pen.line("M-72-30L-80-6", 1.4);
    pen.black("M-90-6H-72L-70 14H-91Z");
  });
}

export function stag(pen: Pen): void {
  pen.floor(140, 104, -16);
  dusky(pen, "M-84 50L-78 92-66 136H-58L-67 92-52 56ZM4 56L8 100 2 136H10L17 100 26 56Z");
  const body =
    "M-76 0C-104-2-108 30-98 56L-96 76-110 96-108 138H-100L-100 100Q-74 82-66 60Q-20 74 22 64L30 102 32 138H40L39 102 46 60Q74 30 70-34L46-56Q34-14 14-4Q-30 8-76 0Z";
  pen.solid(body, 10);
  fur(pen, "M-96 10H20L24 56H-90Z", 160, 0.016);
  pen.solid(shaggy(pen, "M44-52L72-40Q82 10 54 54Q26 30 22-6Q38-24 44-52"), 8);
  fur(pen, "M46-40L70-34 70 14 54 46 28-4Z", 95, 0.07, 11);
  pen.black("M-96 6Q-114 10-112 30Q-102 22-98 16Z");
  hooves(pen, "M-104 140 36 140-62 137 6 137", 0.7);
  pen.at({ x: 58, y: -52 }, () => {
    pen.both(() => {
      pen.bare(() => {
        const tines = "M14-24Q26-26 30-42M30-42Q48-42 58-52M42-62Q26-70 22-90M48-78Q64-82 70-98";
        pen.rod(tines, 5, 1);
        pen.rod("M7-12Q22-36 38-52Q54-76 44-108", 8, 1.5);
      });
      pen.solid("M12-10Q28-26 44-20Q36-2 14 0Z", 0);
      pen.cut("M16-5L38-17", 4);
    });
    pen.solid("M0-17Q20-18 18 4Q12 20 9 36Q0 44-9 36Q-12 20-18 4Q-20-18 0-17Z", 4);
    beady(pen, -12, 4);
    beady(pen, 12, 4);
    pen.black(oval(0, 34, 7, 5));
    pen.fine("M-6 8L-4 27M6 8L4 27");
  });
  tufts(pen, "M-126 142-30 144 76 140");
}

export function hind(pen: Pen): void {
  pen.floor(140, 100, -12);
  dusky(pen, "M-76 30L-70 84-56 136H-49L-59 84-44 36ZM22 30L56 64 44 100 51 104 67 62 44 20Z");
  dusky(pen, "M62-108Q62-134 78-150Q86-126 74-104Z");
  pen.solid(
    "M-70-24C-100-26-104 10-94 36L-92 62-106 84-104 138H-97L-96 88Q-68 68-60 38Q-20 54 16 42L23 92 24 138H31L32 92 42 38Q62 16 62-20Q62-50 72-72Q88-68 110-68Q120-72 116-82Q98-92 86-106Q66-118 52-102Q40-80 34-50Q28-28 8-24Q-30-16-70-24Z",
    10,
  );
  fur(pen, "M-92-12H30L44-70H58L52 20-86 30Z", 140, 0.014);
  pen.cut("M-92-12Q-80-24-60-20Q-20-12 12-22M-58 36Q-50 14-62 0M16 40Q10 20 18 4", 2.4);
  pen.solid("M58-102Q28-108 22-140Q54-134 64-108Z", 0);
  pen.cut("M56-107Q40-118 29-134", 6);
  pen.black(lines(oval(114, -78, 5), "M-92-16Q-112-14-110 8Q-100 2-96-6Z"));
  beady(pen, 82, -93, 4.4);
  pen.fine("M96-72L110-71");
  hooves(pen, "M-100 140 28 140-52 137", 0.65);
  tufts(pen, "M-124 142-16 144 66 142 100 138");
}

export function boar(pen: Pen): void {
  pen.floor(136, 128, 0);
  pen.line("M-112-6Q-134-6-126 14Q-122 26-130 40", 2.6);
  dusky(pen, "M-84 50L-76 92-66 120H-54L-58 90-46 56ZM30 56L48 120H60L58 50Z");
  pen.black(shaggy(pen, "M-100-20Q-60-56-10-70Q30-80 62-40L0-30Z", 8));
  const body =
    "M-112 0Q-96-40-40-50Q10-76 52-44Q84-24 98 6L130 34 124 56Q90 62 56 58L34 70 26 122H12L6 72Q-30 82-66 64L-92 92-90 122H-104L-108 86Q-100 70-108 52Q-120 26-112 0Z";
  pen.solid(body, 16);
  fur(pen, "M-108 0L-40-48 10-58 48-40 56 50 6 68-100 56Z", 125, 0.06, 13);
  fur(pen, "M60-30L94 8 110 30 62 54Z", 200, 0.025);
  pen.black("M50-22Q34-48 46-70Q70-52 68-22Z");
  pen.solid(oval(128, 45, 5, 12), 3);
  pen.cut("M84 44Q104 52 122 50M52-14Q38 20 58 54", 2.4);
  pen.blank("M98 49Q92 30 104 14Q100 34 108 50Z");
  beady(pen, 80, 6, 4);
  hooves(pen, "M-97 126 19 126-60 122 54 122");
  pen.at(spots("M-44 124 88 126"), () => {
    pen.black("M-18 4L-20 22H-15L-9 6M8 6L12 22H17V2");
    pen.solid("M-24 0Q-22-20 4-18Q18-18 24-10L38-2 36 4Q10 14-16 10Z", 0);
    pen.cut("M-20-8Q-4-16 14-12M-22-1Q-4-8 14-5M-18 6Q-2 0 12 2", 3);
    pen.black(lines("M13-14L14-26 22-12Z", oval(25, -4, 1.6)));
  });
}

export function goat(pen: Pen): void {
  pen.floor(140, 104, -8);
  dusky(pen, "M-76 50L-72 96-62 136H-51L-58 96-44 56ZM6 56L10 136H21L30 56Z");
  pen.black("M-88-12Q-112-22-112-50Q-92-40-78-18Z");
  pen.bare(() => pen.rod("M82-92C76-142 40-152 18-132", 11, 2));
  pen.solid("M-100 40L-96 76-106 94-102 138H-90L-92 98-62 60ZM24 56L32 100V138H44V100L52 46Z", 3);
  const body = shaggy(
    pen,
    "M-80-18Q-30-8 14-18Q40-40 52-84L86-52Q70-20 68 10Q64 50 44 70Q-20 90-66 64L-100 56Q-112 0-80-18",
    7,
  );
  pen.solid(body, 10);
  fur(pen, body, 95, 0.014, 16);
  pen.black(shaggy(pen, "M-78-16Q-50-10-26-12Q-20 24-48 34Q-80 24-78-16"));
  pen.black(shaggy(pen, "M96-42H114Q116-14 102 6Q94-16 96-42", 5));
  pen.solid("M54-84Q70-106 92-92Q108-78 126-56Q128-40 112-38Q80-42 66-54Z", 5);
  pen.bare(() => pen.rod("M72-92C60-134 22-138 4-110", 13, 2));
  pen.line("M60-104L70-110M52-114L59-123M41-119L44-129M29-119L28-128");
  pen.solid("M66-82Q40-92 24-72Q48-62 66-74Z", 0);
  pen.cut("M62-78L32-74M106-46L122-46M118-58L123-53", 2.6);
  pen.blank(oval(89, -74, 6, 4.6));
  pen.black(box(84, -76, 10, 3.6));
  pen.line("M38-46Q50-26 74-24", 5);
  pen.bare(() => pen.solid("M72-22Q84-20 86 2H62Q62-18 72-22", 4));
  pen.blank("M114-46L134-40 132-16 126-22 118-18Z");
  pen.fine("M119-39L131-35M120-33L130-30M121-27L129-25");
  hooves(pen, "M-96 140 38 140-56 137 15 137", 0.85);
}
