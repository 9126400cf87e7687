/** Things of fired clay. */

import { turn } from "../pen/lathe.ts";
import { blotch, crack, flame, MEANDER, TONGUES, WAVES, write, ZIGZAG } from "../pen/marks.ts";
import { lines, placed, times } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, arc, box, circles, oval, rays, repeated, spots } from "../pen/shapes.ts";

export function sherd(pen: Pen): void {
  const face =
    "M-116-92Q0-58 112-102L104-44 116-8 98 22 108 70 84 134 46 112 6 122-34 110-52 84-84 68-92 20-108 6-98-40Z";
  pen.slab(face, 7, 7);
  pen.solid(face, 20);
  pen.solid("M-120-112Q0-80 110-124L118-112 113-94Q0-50-114-84L-124-98Z", 9);
  pen.cut("M-102-60Q0-32 105-68M-98-32Q0-4 106-38");
  pen.line(repeated("M-8 8L0-9 8 8M-3 8L0 1 3 8", along("M-88-43Q0-19 94-50", 11)));
  pen.at(spots("M-50 26 50 22 2 76"), (index) => {
    if (index) pen.line(circles(0, 0, 29, 26));
    const ridges = times(6, (n) =>
      arc(0, n / 2, 2 + n * 2.7, 4 + n * 3.2, 110 + n * 9, 425 + n * 5),
    );
    pen.line(placed(ridges.flat(), { turn: index * 30 - 20 }), 1);
  });
  crack(pen, 46, 112, -60, 38);
  crack(pen, 116, -8, 190, 34);
}

export function amphora(pen: Pen): void {
  pen.floor(156, 74);
  pen.at({ turn: -9 }, () => {
    pen.both(() => pen.rod("M20-132C70-150 68-110 58-56", 13, 11));
    const jar = turn(
      pen,
      "M33-156Q37-146 26-140Q20-110 27-88C40-70 78-66 80-26C80 40 36 100 13 134Q8 146 15 152L6 160",
      "open",
    );
    jar.hoops(-140, -92, -87, -52, -47, -22, -17, 62, 67, 134);
    pen.line(jar.frieze(TONGUES, -84, -58, 11), 0.9);
    pen.line(jar.frieze(MEANDER, -42, -27, 9), 1.7);
    pen.black(jar.frieze("M1 10L5 0 9 10Z", 72, 112, 6));
    crack(pen, -74, 8, 25, 76);
    pen.hollow("M-22 30L-8 24 2 36-6 52-18 46Z");
    blotch(pen, "M-44 44 22 22", 13);
  });
}

export function bowl(pen: Pen): void {
  pen.floor(104, 100);
  const body = turn(pen, "M126-34Q128-26 122-20C116 30 84 64 48 76L54 92", "shut", 0.36);
  pen.solid(oval(0, -34, 118, 40), 0);
  pen.hatch("M-118-34C-112-70-30-78 20-73C-50-62-90-38-66-1Q-116-12-118-34");
  pen.hatch("M-118-34C-112-62-70-70-40-71Q-104-46-92-9Q-116-18-118-34", 2.4, 50);
  pen.fine(arc(8, 6, 48, 16, 183, 352), arc(6, 0, 82, 34, 180, 352));
  write(pen, arc(4, -16, 92, 44, 238, 338), 11, "carved");
  body.hoops(-20, 6, 11);
  pen.line(body.frieze(WAVES, -16, 2, 11), 1.6);
  pen.line(body.frieze(ZIGZAG, 15, 32, 12), 0.8);
  pen.slab("M-58 0L-44 16-34 13-22 5Z", 0, 3);
  crack(pen, -44, 18, 76, 66);
  pen.line("M-47 42L-29 38M-42 62L-25 58", 2.6);
}

export function lamp(pen: Pen): void {
  pen.floor(106, 108);
  pen.solid(circles(104, -4, 29, 15), 7);
  pen.solid("M-30 84H62L58 104Q16 114-26 104Z", 30);
  pen.solid("M-130 14C-128 50-84 48-58 72C-20 108 110 110 108 26Z", 26);
  pen.solid(
    "M-112-2Q-70 2-46-14C10-48 108-30 108 22C108 66 10 76-44 46Q-76 30-112 32C-138 30-138 0-112-2",
    5,
  );
  pen.line(lines(oval(26, 17, 52, 29), oval(26, 17, 47, 25)));
  pen.at({ x: 26, y: 17, scale: 0.54, wide: 1.85 }, () => pen.fine(rays(0, 0, 22, 42, 26)));
  pen.fine(repeated(oval(0, 0, 3), along(oval(26, 17, 67, 38), 27)));
  pen.hollow(oval(26, 17, 16, 9));
  pen.hollow(oval(-110, 15, 14, 8));
  pen.cut("M-90 6Q-56 8-48-2M-90 25Q-60 24-48 36");
  blotch(pen, "M-92 15", 15);
  pen.rod("M-108 17L-108 2", 5);
  flame(pen, -106, 4, 106);
  pen.fine("M-104-110C-90-128-112-134-94-156M-76-60L-58-68M-74-36H-56M-82-84L-68-98");
}

export function tile(pen: Pen): void {
  pen.at({ turn: -5 }, () => {
    pen.slab("M-112-122H88L96-108 112-100V122H-78L-88 104-112 92Z", 8, 9);
    pen.line("M84-112H-102V88M-74 112H102V-96", 2.4);
    pen.fine("M82-106H-96V90M-76 106H96V-96");
    const houses = spots("M-72-14-28-24 26-18 72-26-64 34-16 30 30 38 74 28-46 84 8 86 62 82");
    houses.forEach(({ x = 0, y = 0 }, index) => {
      if (index % 3) pen.fine(`M-46-80L${x} ${y - 13}`);
      if (index % 3 < 2) pen.fine(`M46-80L${x} ${y - 13}`);
    });
    pen.at(houses, (index) => {
      pen.blank(box(-15, -13, 30, 26));
      pen.line("M-4-13H-15V13H15V-13H4M-15 2H0V13", 2.2);
      if (index % 3 === 1) pen.hatch(box(-15, -13, 30, 26));
    });
    pen.both(() => {
      pen.blank(oval(46, -80, 14));
      pen.black(oval(46, -80, 8));
    });
    crack(pen, 112, 58, 170, 44);
    crack(pen, -6, -122, 85, 46);
  });
}
