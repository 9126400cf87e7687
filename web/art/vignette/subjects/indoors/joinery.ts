/** Doors, stairs, cupboards and other parts of a house. */

import { cord, studs, write } from "../../../figure/pen/marks.ts";
import { lines, times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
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
} from "../../../figure/pen/shapes.ts";
import { architrave, baluster, leaf, panel } from "./parts.ts";

/** A door, ajar on the dark. */
export function door(pen: Pen): void {
  pen.floor(140, 96, 0);
  pen.black(box(-62, -124, 124, 264));
  pen.at({ x: -17, wide: 0.72 }, () => leaf(pen));
  pen.bare(() => {
    pen.solid("M28-124H33V140H28Z", 3);
    pen.ball(19, 28, 6);
    architrave(pen);
  });
}

/** A door that is more keyhole than wood. */
export function locks(pen: Pen): void {
  pen.floor(140, 96, 0);
  pen.solid(box(-62, -124, 124, 264), 4);
  const holes = times(35, (index) => ({
    x: -46 + (index % 5) * 23 + pen.chance() * 5 - 2,
    y: -104 + Math.floor(index / 5) * 35 + pen.chance() * 9,
    scale: 0.75 + pen.chance() * 0.4,
  }));
  pen.blank(repeated(oval(0, 1, 9, 14), holes));
  pen.black(repeated("M-2 0C-10-11 10-11 2 0L5 10H-5Z", holes));
  pen.line(repeated("M-11-11L11 13M11-11L-11 13", holes.slice(20, -2)));
  pen.bare(() => architrave(pen));
}

export function staircase(pen: Pen): void {
  pen.floor(140, 124, 0);
  const treads = times(9, (index) => ({ x: -118 + index * 27, y: 140 - index * 23 }));
  const flight = treads.map(({ x, y }) => `L${x} ${y - 23}H${x + 27}`).join("");
  for (const { x, y } of treads.slice(1))
    pen.bare(() => baluster(pen, { x: x + 13, y: y - 23, scale: 0.76 }));
  pen.solid(`M-118 140${flight}V140Z`, 9);
  pen.line(repeated("M-3-23H27", treads), 4);
  pen.fine("M-84 140L125-38");
  pen.black("M52 140V50L108 4V140Z");
  pen.glint("M72 96H74M84 96H86", 3);
  panel(pen, -4, 88, 44, 44);
  pen.line("M-104 40L118-149", 8);
  pen.glint("M-100 35L116-149", 0.8);
  baluster(pen, { x: -106, y: 118, scale: 0.92, wide: 1.9 });
  pen.ball(-106, 14, 13);
}

/** A cold grate, with small handprints going up the chimney breast. */
export function fireplace(pen: Pen): void {
  pen.floor(140, 120, 0);
  pen.bare(() => pen.slab(box(-84, -156, 168, 130), 6, -2));
  const prints = spots("M-26-44 16-62-16-90 24-112-4-132");
  pen.black(
    repeated("M-5 6L-12-4-9-5-5-1-7-14H-4L-2-5-1-16H2V-5L6-14 8-13 5-3 10-8 11-6 5 6Z", prints),
  );
  pen.slab(box(-102, -20, 204, 160), 6, -2);
  pen.solid(symmetric("M0-36H120V-28L106-16H0"), 4);
  pen.both(() => panel(pen, 72, 22, 24, 108));
  pen.line(paired("M0-6Q22 22 44-6Q66 22 88-6"), 2.4);
  pen.black(symmetric("M0 22Q58 22 60 74V140H0"));
  pen.glint(symmetric("M0 30Q50 30 52 76V138H0"), 1);
  pen.glint(lines(rungs("M-38 96L-30 126M38 96L30 126", 4, 4), paired("M38 88L30 138")), 2.4);
  pen.solid(box(-112, 134, 224, 10), 3);
}

/** A linen cupboard, with its doors open. */
export function cupboard(pen: Pen): void {
  pen.floor(140, 100, 0);
  pen.both(() => pen.ball(62, 131, 10));
  pen.solid(box(-78, -132, 156, 256), 4);
  pen.black(box(-68, -122, 136, 196));
  panel(pen, -66, 84, 132, 32);
  pen.both(() => pen.ball(34, 100, 4));
  for (const y of [-76, -26, 24, 74]) {
    pen.glint(`M-68 ${y}H68`, 4);
    for (const x of [-44, 0, 44]) {
      const pile = times(2 + Math.floor(pen.chance() * 3), (fold) => ({
        x: x + pen.chance() * 4 - 2,
        y: y - 7 - fold * 9,
      }));
      pen.blank(repeated("M-15-4H15Q21 0 15 4H-15Q-21 0-15-4", pile));
      pen.fine(repeated("M-8 0H17", pile));
    }
  }
  pen.solid(symmetric("M0-160Q24-146 90-146L80-130H0"), 4);
  pen.both(() => {
    pen.solid("M72-124L120-140V94L72 76Z", 6);
    pen.line("M82-112L110-122V-34H82ZM82-20H110V76L82 66Z");
    pen.black(oval(115, -26, 2.4));
  });
}

/** A serving hatch, with a boiled egg and a flower sent up in it. */
export function dumbwaiter(pen: Pen): void {
  pen.floor(140, 96, 0);
  pen.slab(box(-84, -104, 168, 244), 7, -3);
  pen.line(rays(0, -128, 4, 26, 8), 2);
  pen.bare(() => pen.solid(circles(0, -128, 31, 23), 3));
  pen.black(box(-66, -88, 132, 140));
  pen.solid(box(-66, -88, 132, 44), 0);
  pen.line(rungs("M-66-82V-48M66-82V-48", 6), 0.9);
  pen.line("M-12-52H12", 4);
  panel(pen, -68, 76, 62, 52);
  panel(pen, 6, 76, 62, 52);
  pen.bare(() => {
    cord(pen, "M30-132Q104-120 104-60V50", 5);
    pen.solid("M104 46L114 80H94Z", 3);
    pen.solid("M-80 50H80L88 62H-88Z", 3);
    pen.solid("M-38 16Q-40 0-34-8L-28-4-22-9-16-4-10-8Q-4 0-6 16Z", 4);
    pen.solid("M-41 14H-3Q-4 32-18 36L-8 48H-36L-26 36Q-40 32-41 14", 4);
    pen.solid("M30 14H38Q50 44 42 48H26Q18 44 30 14", 3);
  });
  pen.glint("M34 14Q32 0 38-14", 1.4);
  pen.glint(rays(39, -20, 4, 11, 9), 3);
}

/** Servants' bells, on their springs. */
export function bells(pen: Pen): void {
  pen.floor(140, 100, 0);
  pen.line(rungs("M-90-160H90M-84-130H84", 7), 0.9);
  pen.both(() => pen.line("M92 100V140", 9));
  pen.bare(() => pen.slab(box(-112, -134, 224, 244), 6, -3));
  pen.black(box(-104, -126, 208, 228));
  pen.at(
    times(9, (index) => ({ x: ((index % 3) - 1) * 68, y: -108 + Math.floor(index / 3) * 74 })),
    (index) => {
      pen.glint(spiral(0, 0, 11, 2.5), 1.4);
      pen.at({ turn: index === 4 ? 28 : 0 }, () => {
        pen.glint("M0 8V16", 2);
        pen.ball(0, 43, 4);
        pen.solid(symmetric("M0 13Q11 13 12 26Q13 35 20 40H0"), 4);
      });
      pen.blank(box(-20, 49, 40, 9));
      write(pen, "M-14 54H14", 5, "penned");
    },
  );
}

/** A shaft in the floor, with its trap thrown back. */
export function trapdoor(pen: Pen): void {
  pen.solid("M-74 40L-84-100H84L74 40Z", 8);
  pen.fine(rungs("M-84-100H84M-74 40H74", 7));
  pen.line("M-80-70H80M-75 12H75", 8);
  studs(pen, "M-70-70H70M-66 12H66", 7);
  pen.line(oval(0, -34, 13), 3.4);
  pen.bare(() => pen.slab("M-86 38H86L134 140H-134Z", 0.1, 7));
  pen.black("M-74 46H74L112 130H-112Z");
  pen.glint(lines("M-74 46V96M74 46V96", rungs("M-72 54V74M72 54V74", 3)), 0.7);
  pen.blank(repeated("M-6 0L0-46 6 0Z", along("M-78 131H78", 7)));
}

/** A speaking tube, with its whistle out on a chain. */
export function mouthpiece(pen: Pen): void {
  pen.floor(140, 60, 60);
  pen.bare(() => pen.slab(box(44, -140, 62, 280), 7, -3));
  panel(pen, 52, -130, 46, 60);
  const hose = "M76 138V20C76-30 60-56 10-52";
  pen.rod(hose, 20);
  pen.line(repeated("M0-10Q3 0 0 10", along(hose, 30)), 1);
  pen.line("M60 40H92M60 108H92", 6);
  pen.solid("M14-64Q-24-64-44-100V-4Q-24-40 14-40Z", 9);
  pen.solid(oval(-46, -52, 20, 50), 2);
  pen.black(oval(-47, -52, 14, 42));
  pen.line(repeated(oval(0, 0, 3, 2), along("M6-40Q10 20-14 34", 14)));
  pen.solid("M-20 34H-8L-4 62H-24Z", 4);
  pen.cut("M-80-80Q-94-52-80-24M-98-94Q-116-52-98-10M-116-108Q-140-52-116 4", 3);
}

/** A tea chest with straw in it, and some smaller boxes. */
export function crate(pen: Pen): void {
  pen.floor(140, 122, 0);
  pen.solid("M-86-30L-70-126 58-112 46-26Z", 7);
  pen.fine(rungs("M-70-126L58-112M-86-30L46-26", 6));
  pen.slab(box(-110, -6, 136, 146), 24, -26);
  pen.black("M-110-6L-86-32H50L26-6Z");
  const straw = times(30, (index) => ({
    x: -104 + index * 4.6,
    y: -7,
    turn: pen.chance() * 130 - 65,
  }));
  pen.glint(repeated("M0 0Q3-10 0-20", straw), 1.2);
  pen.line(box(-104, 0, 124, 134), 4);
  studs(pen, "M-104 0H20M-104 134H20", 9, 1.6);
  pen.black("M-42 22L-26 46H-37V72H-47V46H-58Z");
  write(pen, "M-84 94H0M-74 114H-10", 13, "carved");
  pen.at(
    [
      { x: 56, y: 104 },
      { x: 94, y: 108, scale: 0.88 },
      { x: 72, y: 74, scale: 0.8 },
    ],
    () => {
      pen.slab(box(0, 0, 34, 36), 7, -7);
      pen.line("M17 0V14");
      pen.blank(box(9, 14, 16, 11));
    },
  );
}
