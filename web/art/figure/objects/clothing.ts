/** What is worn on hands and feet. */

import { cord, crack, stitch } from "../pen/marks.ts";
import { lines } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, arc, box, oval, repeated, rungs, toothed } from "../pen/shapes.ts";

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
