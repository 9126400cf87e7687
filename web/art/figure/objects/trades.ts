/** The gear of a city's trades. */

import { turn } from "../pen/lathe.ts";
import { blotch, cord, crack, MEANDER, studs, WAVES, write, ZIGZAG } from "../pen/marks.ts";
import { lines, placed, times } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  box,
  circles,
  oval,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../pen/shapes.ts";

export function abacus(pen: Pen): void {
  pen.floor(134, 108, 4);
  pen.both(() => pen.slab("M92 100H110L124 134H78Z", 0, -3));
  [2, 5, 1, 4, 6, 3].forEach((counted, row) => {
    const y = row * 34 - 91;
    pen.line(`M-104 ${y}H104`, 1.8);
    const beads = times(7, (bead) => ({ x: bead * 19 + (bead < counted ? -90 : -24), y }));
    const thread = () => pen.at(beads, () => pen.solid(oval(0, 0, 9.5, 14), row < 3 ? 3 : 7));
    if (row < 3) pen.bare(thread);
    else thread();
  });
  pen.slab(lines(box(-118, -134, 236, 250), box(-101, -112, 202, 212)), 6, -4);
  pen.fine("M-112-100V20M-108-20V96M108-104V-10M112-40V90M-90 106H20M-20 111H92");
  studs(pen, "M-109-123H109M-109 108H109", 2, 3.4);
  write(pen, "M-70-123H70", 11, "penned");
}

export function mallet(pen: Pen): void {
  pen.floor(146, 92, -26);
  pen.at({ x: -34 }, () => turn(pen, "M78 106Q86 110 84 118L90 122 90 134", "shut", 0.26));
  pen.cut(repeated("M-6 0Q0 5 6 0", spots("M-80 104-50 114-36 98-8 112 16 102")), 1.6);
  pen.at({ x: -48, y: -52, turn: 24 }, () => {
    pen.at({ turn: -90 }, () => {
      pen.solid(
        symmetric("M0 30H13Q8 50 9 80Q10 110 16 150Q17 164 9 170Q20 184 8 192Q4 194 0 194"),
        7,
      );
      pen.line("M-11 54H11M-11 59H11M-9 170H9M-15 140H15M-15 145H15");
    });
    const head = turn(pen, "M44-72Q50-64 44-54L38-46Q46 0 38 46L44 54Q50 64 44 72", "shut", 0.3);
    head.hoops(-54, -46, -32, 32, 46, 54);
    pen.line(lines(head.frieze(ZIGZAG, -46, -32, 6), head.frieze(ZIGZAG, 32, 46, 6)));
    pen.stipple(oval(0, -72, 32, 9), 0.14);
  });
  pen.cut("M-112 54L-128 68M-88 60L-92 78M-58 66L-52 80", 2);
}

export function chisel(pen: Pen): void {
  pen.at({ x: 12, y: -12, turn: 22 }, () => {
    pen.slab(symmetric("M0-20H9V14Q10 28 22 38L28 156H0"), 6, -1);
    pen.hatch("M-26 130H26L28 156H-28Z", 2.2, -68);
    pen.line("M-26 130H26M-26 130L-12 116V42L0 24 12 42V116L26 130");
    turn(pen, "M18-24L24-14 24-8").hoops(-14);
    const haft = turn(pen, "M24-156Q32-150 26-138C34-100 28-80 17-56L20-48 20-24", "shut", 0.3);
    haft.hoops(-138, -132, -112, -56, -48);
    pen.line(haft.frieze(MEANDER, -128, -116, 4), 0.9);
  });
  pen.bare(() =>
    pen.at(along("M-104 30C-140 150-20 190 60 140Q100 110 96 60", 9), (index) =>
      pen.at({ turn: index * 70, scale: 0.8 + (index % 3) * 0.25 }, () =>
        pen.slab("M-13 3L-4-9 12-5 7 7Z", 2, 3),
      ),
    ),
  );
}

export function quern(pen: Pen): void {
  pen.floor(116, 112, 4);
  turn(pen, "M116 26Q124 50 112 82", "shut", 0.34);
  pen.bare(() => pen.solid(oval(0, 27, 107, 34), 0));
  turn(pen, "M88-42Q100-14 96 18", "shut", 0.36);
  pen.stipple("M-92-26Q0 20 92-26L96 22Q0 78-96 22Z", 0.05);
  pen.stipple("M-116 44Q0 96 116 44L110 88Q0 146-110 88Z", 0.04);
  pen.solid(oval(0, -44, 34, 14), 3);
  pen.hollow(oval(0, -45, 25, 9));
  pen.fine(arc(0, -42, 78, 26, 10, 170));
  pen.black(lines(oval(-62, -42, 12, 4), oval(62, -44, 12, 4)));
  pen.rod("M-62-42L-66-134", 18, 21);
  pen.solid("M54-44Q66-84 56-126Q66-136 75-125Q64-84 70-44Z", 3);
  pen.ball(-66, -138, 13);
  crack(pen, -70, 108, -80, 36);
  pen.bare(() => pen.solid("M-10 138Q18 126 30 98Q36 90 42 98Q56 128 88 138Q40 154-10 138", 5));
  pen.line(repeated("M0 0", along("M36 66V90M32 70L34 88M41 68L39 86", 6)), 1.6);
  pen.solid(repeated("M-6 0Q0-7 6-2Q2 5-6 0", along("M-92 138Q-60 166-40 140", 5)), 0);
}

export function sieve(pen: Pen): void {
  pen.floor(156, 54);
  pen.stipple("M-50 0H60Q10 60 4 116H-4Q-8 60-50 0", 0.09);
  pen.bare(() => pen.solid("M-48 156Q-18 142 0 116Q18 142 48 156Q0 168-48 156", 9));
  pen.at({ y: -76, turn: -12 }, () => {
    const hoop = turn(pen, "M116 0L116 42", "shut", 0.6);
    hoop.hoops(9, 34);
    pen.line(hoop.frieze("M2 0L8 10", 0, 9, 22));
    pen.solid(oval(0, 0, 108, 63), 0);
    pen.hatch(oval(0, 0, 108, 63), 2.4, 78);
    const mesh = [lines(arc(0, 30, 108, 63, 194, 346), arc(0, 0, 108, 63, 14, 166)).flat()];
    pen.blank(mesh);
    pen.hatch(mesh, 5.5, 24);
    pen.hatch(mesh, 5.5, -48);
    pen.solid(lines(oval(30, 24, 14, 10), oval(30, 23, 9, 6)), 2);
    pen.line("M-60 69V93");
    studs(pen, "M-70 70V80M-50 78V88", 2);
  });
}

export function anchor(pen: Pen): void {
  cord(pen, "M12-154L132-172", 8);
  pen.solid(circles(0, -142, 27, 17), 4);
  pen.both(() => pen.solid("M116 24Q128 62 120 98L100 78 72 76Q90 44 116 24", 9));
  pen.solid(
    symmetric(
      "M0-128Q12-128 11-112L13 106Q16 124 34 120Q84 108 102 60L112 66Q102 138 24 150L0 170",
    ),
    8,
  );
  pen.cut("M0-70V148M-100 88Q-74 138 0 140Q74 138 100 88", 1.2);
  pen.slab(symmetric("M0-104H16L82-99V-85L16-80H0"), 3, 5);
  pen.both(() => {
    pen.ball(86, -91, 12);
    pen.line("M22-103V-81M28-103V-81M58-101V-83", 1.6);
  });
  cord(pen, "M13-58C60-40 30-20-12-8C-44 2-40 22-14 28M14 38C56 54 20 72-12 78Q-40 84-48 66", 8);
  blotch(pen, "M-60 128 46 134-2 102-44-92", 9);
}

export function brick(pen: Pen): void {
  pen.floor(128, 104, 4);
  const top = "M-126-22L38-86 126-36-36 38Z";
  pen.solid("M-126-24L34-86H42L126-38 127 10 116 18 114 28-34 98-126 34Z", 0);
  pen.hatch("M-34 38L126-36 127 10 116 18 114 28-34 98Z", 2.2);
  pen.stipple("M-126-22L-36 38V96L-126 34Z", 0.07);
  pen.stipple(top, 0.012);
  pen.cut("M-126-23L-35 38M126-37L-35 38M-35 36V98", 2.2);
  pen.at({ y: -22, turn: 24, wide: 1.25 }, () => {
    pen.hollow(symmetric("M0-2Q7-2 11 7Q24 22 8 24L0 22"));
    pen.both(() => {
      pen.hollow(oval(8, -19, 6, 10));
      pen.hollow(oval(22, -4, 5.5, 9));
      pen.cut("M8-31L7-39M24-15L26-23", 2.4);
    });
  });
  pen.line(
    "M-96-20L-76-18M-84-28L-72-10M66-52L88-40M-110 6L-90 28M-70 40L-52 40M-64 62L-48 74",
    0.8,
  );
  crack(pen, 50, 0, 96, 44);
  pen.cut("M-112 104Q-140 70-136 20M100 92Q138 66 137 10M76 88Q112 74 124 48", 1.2);
  pen.cut("M-100-50V-104M-60-68V-146M-16-84V-130M34-102V-164M84-78V-132M116-58V-92", 1.1);
}

export function loaf(pen: Pen): void {
  pen.floor(70, 110, 8);
  pen.solid("M-108-16C-50-104 80-112 118-44Q144 20 104 40Q50 66-6 78Z", 20);
  pen.at(along("M-34-54Q30-70 94-36", 7), (score) =>
    pen.at({ turn: -20 - score * 4, scale: 0.8 }, () => {
      pen.blank("M-6-26Q20-6 6 32Q-4 4-6-26");
      pen.cut("M-6-26Q-4 4 6 32", 3);
    }),
  );
  pen.at(spots("M46 26 88 12"), () => {
    pen.line(oval(0, 0, 15, 13));
    write(pen, "M-5 0H5", 10, "carved");
  });
  const slice = "M-54 44C-78 0-54-54 0-54C54-54 78 0 54 44Q0 54-54 44";
  const crumb = placed(slice, { scale: 0.87 });
  const holes = repeated(oval(0, 0, 4, 2.6), spots("M-30-14-4-30 24-18 4 0-34 20 34 14-6 26"));
  pen.at(
    [
      { x: -58, y: 12, turn: 14 },
      { x: -30, y: 114, scale: 0.7, wide: 1.3, turn: -6 },
    ],
    () => {
      pen.slab(slice, 3, 9);
      pen.solid(crumb, 0);
      pen.stipple(crumb, 0.08);
      pen.hollow(holes);
    },
  );
  pen.cut(repeated("M0 0C-18-16 16-28 0-50", spots("M-20-102 20-112 60-106")), 1.8);
  pen.solid(repeated("M-5 1L-1-4 5-2 3 4Z", along("M58 142Q100 134 84 104", 4)), 0);
}

export function clepsydra(pen: Pen): void {
  pen.floor(152, 108, 4);
  pen.bare(() => {
    pen.slab(box(-100, 14, 100, 138), 12, -6);
    pen.slab(box(-110, 0, 120, 16), 12, -6);
  });
  write(pen, "M-84 54H-16M-84 76H-16M-84 98H-40", 11, "carved");
  pen.at({ x: -44 }, () => {
    pen.rod("M36-28L76-22", 15, 9);
    const jar = turn(pen, "M78-142L79-134 73-128Q66-60 44-10", "open", 0.22);
    jar.hoops(-128, -108);
    pen.line(jar.frieze(WAVES, -125, -111, 7));
    pen.line(rungs("M-30-82L-20-12M-12-80L-6-11", 8), 1.5);
    pen.blank(oval(0, -137, 60, 8));
    pen.fine(arc(0, -138, 40, 4), arc(0, -138, 18, 2));
    blotch(pen, "M26-60-46-84", 10);
  });
  pen.bare(() => pen.ball(34, -22, 7));
  pen.at({ x: 72 }, () => turn(pen, "M54 94L50 102Q48 134 28 150", "open", 0.26).hoops(102));
  pen.blank(repeated("M0-11Q10 6 0 6Q-10 6 0-11", spots("M38-2 46 34 52 72")));
}

export function beehive(pen: Pen): void {
  pen.floor(146, 108, 4);
  pen.bare(() => turn(pen, "M116 116L116 128", "shut", 0.2));
  // The coils are laid from the bottom up, so that each overhangs the last.
  [96, 97, 95, 91, 84, 74, 60, 42, 18].forEach((radius, coil) => {
    const [low, high] = [112 - coil * 21, 90 - coil * 21];
    const edge = `Q${radius + 9} ${high + 4} ${radius} ${low}`;
    const belly = `Q${radius * 0.7} ${low + radius / 6} 0 ${low + radius / 6}`;
    pen.solid(symmetric(`M0 ${high - 4}L${radius - 12} ${high}${edge}${belly}`), 8);
  });
  pen.both(() => pen.hollow("M30 126V108C30 84 60 80 60 102V122Z"));
  const bees = along("M-100-40Q-110-150-30-136Q70-170 104-76", 4);
  pen.line(repeated("M0 0", along("M-52 104C-150 80-130 20-104-14", 22)), 1.3);
  pen.at(bees, () => {
    pen.blank("M2-3C-22-30 8-30 2-3M2 3C-22 30 8 30 2 3");
    pen.solid(oval(-3, 0, 13, 7), 0);
    pen.line("M-10-4V4M-4-6V6M2-5V5", 2.6);
    pen.black(oval(12, 0, 4.5));
    pen.fine("M14-2L21-6M14 2L21 6M-16 0H-21");
  });
}
