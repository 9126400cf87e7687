/** What is worn on hands and feet. */

import { blotch, cord, crack, stitch, write } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, arc, box, circles, oval, repeated, rungs, toothed } from "../pen/shapes.ts";

export function skate(pen: Pen): void {
  pen.fine(arc(0, 138, 124, 16, -30, 200), arc(20, 140, 70, 8, 0, 220));
  pen.floor(130, 100, 6);
  pen.bare(() => {
    pen.rod("M-66 70V116M-22 76V116M82 70V116", 15, 8);
    pen.rod("M124 120H-92C-140 120-142 66-116 66C-100 66-100 88-116 86", 12, 5);
  });
  pen.slab("M52 46H106L102 80H58Z", 3, 0);
  pen.solid("M-98 58L106 36V52Q50 52 14 74Q-40 90-96 72Z", 6);
  pen.hollow("M14-130Q56-156 102-132L60-100Z");
  pen.solid(
    "M-96 62C-106 20-50 22-22-2Q18-36 12-132Q56-114 102-132Q88-60 100-20Q114 14 106 42Q50 42 12 64Q-40 80-96 62",
    18,
  );
  pen.line("M-62 20Q-42 42-48 70M100-18Q60-6 56 44M-12 22Q44-20 42-122");
  pen.at(along("M-20 12Q28-22 28-112", 9), () => {
    pen.line("M0 0L8-11M0 0L-6-11", 1.8);
    pen.blank(oval(0, 0, 3.2));
  });
  cord(pen, "M12-118C-40-170-60-100 12-118Q-30-90-40-62M12-118Q-6-84-12-56", 4);
  crack(pen, -30, 142, 160, 70);
}

export function mitten(pen: Pen): void {
  cord(pen, "M20 116C60 190 130 130 96 96C70 76 64 130 104 112Q130 96 130 40", 4);
  pen.at({ x: -4, turn: -8 }, () => {
    const hand =
      "M-50 76Q-54 50-70 30C-126-26-112-70-86-56Q-68-44-56-20C-76-196 90-196 72-30Q70 30 54 76Z";
    pen.solid(hand, 16);
    const stitches = "M-40-98H58M-46-84H62M-50 26H58M-44 40H54M-20-128H36";
    pen.line(repeated("M-3-3L0 3 3-3", along(stitches, 11)), 1);
    pen.line(rungs("M-58-72L-62 14M72-72L67 14", 2, 2), 2.4);
    pen.black(toothed(6, -28, 8, 34, 14));
    pen.glint("M6-52V-4M-18-28H30M-11-45L23-11M23-45L-11-11", 1.4);
    pen.cut("M-56-24Q-50-6-52 10", 2);
    pen.solid("M-54 70Q2 62 58 70L56 134Q2 144-52 134Z", 9);
    pen.line(rungs("M-47 72Q2 66 51 72M-46 132Q2 140 50 132", 13), 1.5);
  });
}

export function boot(pen: Pen): void {
  pen.floor(152, 112, 4);
  pen.slab("M34 112H88L82 152H44Z", 4, -2);
  pen.fine("M38 130H85M42 141H83");
  pen.solid("M-130 112L88 104V120Q36 116 4 138Q-80 164-128 126Z", 7);
  pen.solid(
    "M-130 108C-96 118-50 92-22 62Q0 30-18-100H92Q92-20 78 40Q98 80 88 110Q36 108 2 130Q-90 156-130 108",
    20,
  );
  pen.cut("M-16 46Q8 58 34 48M-12 28Q10 38 28 32M-82 108Q-66 120-70 138", 2);
  stitch(pen, "M46-60V40M-108 122Q-60 142-2 123", 14);
  pen.bare(() => {
    pen.solid("M-38-142H108L98-62Q66-70 40-50Q6-70-26-62Z", 12);
    pen.hollow(oval(35, -142, 73, 15));
    pen.rod("M-28 70Q30 96 88 78M28 86L22 116", 11);
    pen.solid(lines(box(14, 70, 28, 28), box(20, 76, 16, 16)), 2);
    pen.rod("M88 80L114 84", 5);
    pen.solid(toothed(118, 84, 8, 16, 6), 0);
  });
  pen.line("M28 84H44", 2.4);
  pen.fine("M-22-72Q6-80 40-61Q66-79 96-72");
  pen.cut("M104-20H134M100 2H126M98 24H132", 1.8);
}

export function shoe(pen: Pen): void {
  pen.floor(104, 116, 4);
  pen.slab("M52 70H116L110 104H62Z", 5, -2);
  pen.fine("M56 84H113M59 94H112");
  pen.solid("M-132 74Q-70 96-20 84Q30 60 118 62V76Q50 72 10 92Q-60 114-128 88Z", 7);
  pen.hollow("M10-92Q60-124 112-98L100-60 20-50Z");
  pen.solid(
    "M-128 76C-140 26-80 22-50 8Q4-20 8-94Q60-70 112-98Q100-40 114-4Q126 34 118 64Q40 62-10 82Q-70 100-128 76",
    20,
  );
  pen.line("M-84 22Q-58 50-66 88M112-6Q66 4 60 64M-40 4Q10 30 38-20Q46-50 44-82");
  stitch(pen, "M-90 26Q-66 52-72 86", 10);
  stitch(pen, "M112 1Q72 10 66 62", 11);
  stitch(pen, "M-122 72Q-70 92-12 76Q40 57 114 58", 32);
  stitch(pen, "M50-74Q80-74 106-87", 9);
  pen.at(along("M-14 2Q22-14 26-68", 6), () => {
    pen.line("M0 0L6-17", 3.4);
    pen.blank(oval(0, 0, 4.4));
    pen.black(oval(0, 0, 2));
  });
  cord(pen, "M8-74C-50-140-70-60 8-74C-6-150 50-140 8-74Q-40-50-70-34", 4);
  pen.cut("M-44 20Q-36 34-38 46M-118 54Q-112 38-96 34", 1.6);
  write(pen, "M72 36H102", 13, "penned");
}

export function sandal(pen: Pen): void {
  const sole =
    "M-8-150C40-156 58-100 52-50Q40 10 42 60C52 130 30 152 2 152C-36 152-44 110-34 60Q-22 20-40-30C-60-90-50-146-8-150";
  pen.at({ x: 66, y: 10, scale: 0.92, wide: -1, turn: 5 }, () => {
    pen.stipple(sole, 0.035);
    pen.line(repeated("M0 0", along(sole, 44)), 3);
    pen.line(
      repeated(
        "M0 0",
        along("M-18-70L2-112 24-70M-14-44H26M6-44V-4M-10 24L22 44-10 64M-14 96L4 124 22 96", 8),
      ),
      4,
    );
  });
  pen.at({ x: -58, turn: -5 }, () => {
    pen.slab(sole, 6, 6);
    stitch(pen, placed(sole, { scale: 0.94, wide: 0.9 }), 64);
    blotch(pen, "M4 116-12-124 12-124 30-108", 11);
    pen.rod("M-36 70C-60 140 66 146 44 70", 11);
    pen.rod("M-6-96Q-4-30-40 30M-6-96Q14-30 46 26", 8, 15);
    pen.rod("M-38 70Q2 26 46 70", 16);
    stitch(pen, "M-32 64Q2 32 40 64", 11);
    pen.ball(-6, -96, 8);
    pen.solid(circles(4, 48, 14, 8), 3);
    crack(pen, 52, -60, 170, 28);
  });
}
