/** People met on the road, or at work beside it. */

import type { Pen } from "../../../figure/pen/pen.ts";
import { box, oval, spiral } from "../../../figure/pen/shapes.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { cloth, inked } from "./parts/cloth.ts";
import { coat, NECK, trousers, waistcoat } from "./parts/dress.ts";
import { hat, head } from "./parts/heads.ts";
import { arm, gesture, leg, STOCKING } from "./parts/limbs.ts";
import { cane, lamp, pail } from "./parts/things.ts";

export function labourer(pen: Pen): void {
  const [vest, legs] = pick(pen, ["black", "tweed"], ["black", "pale"], ["grey", "black"]);
  const pose = pick(pen, "resting", "digging", "walking");
  const spade = () => {
    pen.bare(() => pen.rod("M0 0V120M-10 0H10", 5));
    cloth(pen, "black", "M-4 104H4L5 118H16V152Q0 168-16 152V118H-5Z", "M0 120V142");
  };
  const trunk = () => {
    head(
      pen,
      { ...NECK, turn: 4 },
      {
        face: pick(pen, "plain", "turned"),
        beard: pick(pen, undefined, "moustache", "full"),
        hat: pick(pen, "cap", "cap", "slouch", "bowler"),
      },
    );
    waistcoat(pen, vest);
  };
  pen.floor(140, 88);
  eitherWay(pen, () => {
    if (pose === "digging") {
      arm(pen, "pale", "M22-52 52-28 36-14", "fist");
      leg(pen, legs, "M-34 6-38 70-58 127");
      pen.at({ x: 30, y: -14, turn: -13 }, spade);
      leg(pen, legs, "M-28 6 26 36 32 94", { tilt: -8 });
      pen.at({ x: -32, y: 8, turn: 30 }, () => {
        cloth(pen, legs, "M-22-16H23L22 8Q-8 26-22 6Z");
        trunk();
      });
      arm(pen, "pale", "M-6-64 0-16 32 14", "fist");
      cloth(pen, "tweed", "M28 142Q40 128 54 132Q70 122 82 128Q100 108 116 128L130 142Z");
    } else if (pose === "walking") {
      pen.at({ x: 64, y: -48, turn: 114 }, spade);
      arm(pen, "pale", "M16-78 26-36 46-50", "fist");
      trousers(pen, legs, true);
      trunk();
      gesture(pen, "pale", ["M-17-77-30-34-34 6", "fist", pail]);
    } else {
      pen.at({ x: 60, y: -20 }, spade);
      arm(pen, "pale", "M16-78 28-38 52-26", "fist");
      trousers(pen, legs);
      pen.line("M-20 78Q-10 82 0 78M5 76Q15 80 25 76", 2.2);
      trunk();
      arm(pen, "pale", "M-17-77-48-44-26-16", "fist");
    }
  });
}

export function surveyor(pen: Pen): void {
  const tone = pick(pen, "tweed", "pale");
  pen.floor(140, 72);
  pen.at({ x: 66, turn: 3 }, () => {
    pen.blank(box(-3, -156, 6, 294));
    for (let y = -156; y < 130; y += 52) pen.black(box(-3, y, 6, 26));
  });
  leg(pen, "black", "M12 10 17 66 18 120", { girth: STOCKING, toe: 0.7, tilt: -14 });
  leg(pen, "black", "M-12 10-15 70-19 128", { girth: STOCKING, toe: -0.55 });
  cloth(
    pen,
    "grey",
    "M-27 0H27Q36 50 27 74Q16 80 7 72L0 34-5 76Q-16 83-27 76Q-34 50-27 0Z",
    "M-22 60L-12 70M14 58L22 68",
  );
  arm(pen, tone, "M22-78 42-40 60-58", "fist");
  arm(pen, tone, "M-22-78-38-36-36 4", "loose");
  pen.blank("M-8-92L-9-104Q-19-110-15-122H17Q19-108 9-102L9-92Z");
  pen.blank([...oval(-16, -113, 2.5, 5), ...oval(17, -113, 2.5, 5)]);
  pen.black("M-15-124H15Q16-106 7-101H-7Q-16-106-15-124Z");
  cloth(
    pen,
    tone,
    "M-10-98Q-26-92-30-80L-25-24-33 26Q-16 33-2 29L0 8 3 29Q18 32 33 25L25-24 30-80Q26-92 10-98Z",
    "M-16-6L-20 28M16-6L20 28",
  );
  pen.at({ y: -112, turn: 4 }, () => hat(pen, "slouch"));
  cloth(pen, "black", "M-22-76H22Q32-40 26-12Q0-4-26-12Q-32-40-22-76Z", "M-12-36H12V-16H-12Z");
  cloth(pen, "pale", "M-23-76H23L25-50Q0-40-25-50Z");
  cloth(pen, "white", "M-34-92H32Q40-83 32-73H-34Q-42-83-34-92Z", "M-26-86H8M-8-79H24");
  pen.line(spiral(32, -83, 6, 1.6), 0.8);
  pen.line("M-14-92Q-17-82-14-73V-42M14-92Q11-82 14-73V-42", 3);
  pen.at({ x: -22, y: -12, scale: 0.5 }, () => pail(pen));
}

export function pedlar(pen: Pen): void {
  const tone = pick(pen, "tweed", "pale", "checked");
  pen.floor(140, 90, 0);
  eitherWay(pen, () => {
    gesture(pen, tone, ["M28-66 48-28 76-34", "fist", () => cane(pen, 174, 6)]);
    pen.at({ x: -4, y: 4 }, () => trousers(pen, "black", true));
    pen.at({ x: -92, y: -62, scale: 0.8 }, () => lamp(pen));
    pen.at({ x: -8, y: 6, turn: 13 }, () => {
      cloth(
        pen,
        "striped",
        "M-84-104C-98-142-40-156-28-128Q-20-112-28-104Z",
        "M-62-140Q-70-122-62-104",
      );
      cloth(
        pen,
        "black",
        box(-86, -106, 62, 92),
        "M-82-78H-28M-82-48H-28M-58-92H-52M-58-63H-52M-58-32H-52",
      );
      pen.line("M-86-56H-102M-72-14V0M-48-14V8", 1.6);
      pen.bare(() => pen.ball(-72, 14, 15));
      pen.line(oval(-72, 14, 11), 0.7);
      inked(pen, "M-56 8H-40L-36 30H-60Z");
      head(
        pen,
        { ...NECK, x: 7, turn: -10 },
        {
          face: "plain",
          hoary: true,
          beard: pick(pen, "whiskers", "moustache"),
          hat: pick(pen, "slouch", "topper"),
        },
      );
      coat(pen, tone, "frock");
      pen.line("M-24-94Q16-92-4-52L-24-36", 4);
      arm(pen, tone, "M-15-75-18-32 4-56", "fist");
    });
  });
}

export function runner(pen: Pen): void {
  const [tone, legs] = pick(pen, ["black", "pale"], ["pale", "black"], ["tweed", "black"]);
  pen.floor(140, 84, 0);
  eitherWay(pen, () => {
    pen.fine("M-128-50H-84M-118-38H-90M-132 40H-100M-120 120H-60M-100 128H-30");
    arm(pen, tone, "M34-62 64-30 96-56", "fist");
    leg(pen, legs, "M-8 14-38 72-96 62", { tilt: 104 });
    leg(pen, legs, "M-4 12 52 50 48 116", { tilt: 14 });
    cloth(
      pen,
      tone,
      "M-14-22Q-50-4-92-6L-78 8-88 22Q-44 36 0 20Z",
      "M-24-6Q-50 8-76 8M-24 10Q-44 22-68 22",
    );
    pen.at({ x: -8, y: 10, turn: 24 }, () => {
      head(pen, { ...NECK, x: 6, turn: -22 }, { face: "plain" });
      coat(pen, tone, "short");
    });
    arm(pen, tone, "M10-66-36-60-50-24", "loose");
    pen.at({ x: -22, y: -122, turn: -38 }, () => hat(pen, pick(pen, "bowler", "cap")));
  });
}
