/** Things that burn. */

import { turn } from "../pen/lathe.ts";
import { blotch, chain, flame, puff, studs, TONGUES, ZIGZAG } from "../pen/marks.ts";
import { lines } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { arc, circles, oval, rungs, spots } from "../pen/shapes.ts";

export function lantern(pen: Pen): void {
  pen.solid(circles(24, -146, 26, 19), 3);
  pen.at({ x: 24 }, () => {
    pen.rod("M56-20C118-40 118 90 56 76", 9);
    turn(pen, "M68 112Q80 120 80 132").hoops(126);
    const body = turn(pen, "M66-46V116");
    body.hoops(-30, 104);
    studs(pen, lines(arc(0, -36, 62, 13, 20, 160), arc(0, 110, 62, 13, 20, 160)), 9);
    const roof = turn(pen, "M10-126Q28-120 30-108L22-104Q36-76 76-54V-48");
    roof.hoops(-106, -56);
    pen.black(roof.frieze("M5 0L7 7 5 10 3 7Z", -90, -66, 7));
    blotch(pen, "M20 92 34-4", 13);
  });
  pen.slab(oval(-12, 40, 46, 54), 16, -2);
  studs(pen, oval(-12, 40, 40, 48), 15, 1.8);
  pen.cut(rungs("M-22 2Q-50 50 4 76M-136 10Q-136 150-50 172", 34), 2.2);
  pen.black(oval(-12, 40, 34, 42));
  pen.glint(arc(-12, 40, 25, 33, 190, 260), 3);
  pen.glint(oval(-12, 40, 12, 16), 0.8);
}

export function candle(pen: Pen): void {
  pen.floor(148, 104);
  pen.solid(circles(104, 92, 27, 18), 4);
  const dish = turn(pen, "M104 112Q96 134 62 140", "shut", 0.24);
  pen.line(dish.frieze(TONGUES, 116, 132, 13), 0.8);
  pen.fine(oval(0, 112, 95, 21), arc(0, 116, 62, 13, -20, 200));
  pen.hatch("M20 100L76 100Q100 112 76 124L20 118Z", 2.2, 0);
  turn(pen, "M46 42Q44 50 30 54V76Q12 86 16 96Q18 108 38 114").hoops(76, 96);
  pen.bare(() => turn(pen, "M25-96V42"));
  pen.bare(() => {
    pen.solid(
      "M-26-98Q-14-88 0-92Q14-90 26-102Q32-80 27-62Q20-52 19-72Q12-82 8-60Q8-30 0-30Q-8-32-6-64" +
        "Q-12-78-17-60Q-14-4-24 0Q-34-4-29-50Z",
      4,
    );
    pen.solid("M-44 42Q-30 32-20 46Q-24 58-32 56Q-32 82-39 80Q-46 74-44 42", 4);
  });
  pen.at({ y: -108, x: -2, turn: -66 }, () => flame(pen, 0, 4, 108));
  pen.line("M0-94Q2-106-8-111", 1.6);
  pen.fine("M112-130Q70-140 36-124M124-112Q80-120 44-108M96-152Q50-160 10-142");
}

export function censer(pen: Pen): void {
  pen.at(spots("M-88-6-104-40-84-70-104-102-78-128 100-22 108-60"), (index) =>
    puff(pen, { turn: index * 70, scale: 1.25 - index * 0.06 }),
  );
  pen.at({ y: -156, turn: -5, x: -12 }, () => {
    pen.solid(circles(0, -2, 14, 9), 2);
    chain(pen, "M0 24V104", 9);
    turn(pen, "M14 284Q14 304 44 312V318");
    const cup = turn(pen, "M78 216Q78 274 16 290");
    pen.line(cup.frieze(TONGUES, 234, 274, 9));
    const lid = turn(pen, "M2 102Q14 112 7 122Q22 128 22 140Q72 156 74 206L82 210V220");
    lid.hoops(140, 176, 208);
    pen.black(lid.frieze("M3 10V4L5 0 7 4V10Z", 181, 202, 9));
    pen.black(lid.frieze("M5 0L8 5 5 10 2 5Z", 150, 170, 6));
    pen.fine(lid.frieze(ZIGZAG, 210, 219, 18));
    pen.both(() => chain(pen, "M16 26L82 210", 21));
    turn(pen, "M5 10Q20 14 24 26");
  });
}
