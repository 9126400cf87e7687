/** The short sounds. Their times keep step with the animations in `styles/moments.css`. */
import type { Sound } from "../engine/types.ts";
import type { Moment } from "../ui/moments.ts";
import type { Instruments } from "./instruments.ts";

export type Cue = Moment | "step" | "page";

/** A footfall on each ground: its thud, and the scuff or ring above it. */
const GROUNDS: Record<string, { thud: number; scuff: number; sharpness: number }> = {
  earth: { thud: 80, scuff: 1500, sharpness: 0.7 },
  boards: { thud: 130, scuff: 420, sharpness: 5 },
  stone: { thud: 100, scuff: 2400, sharpness: 3 },
};
const BOUNCES = [0, 0.05, 0.14, 0.2, 0.27, 0.31, 0.35];
const STAMPED = 0.55;

/** Notes, as multiples of the pack's pitch, struck one after another. */
function chime(play: Instruments, pitch: number, notes: number[], from: number, gap: number) {
  notes.forEach((note, index) => {
    const [at, hertz] = [from + index * gap, pitch * note];
    play.tone({ at, hertz, level: 0.09, decay: 1.6 }, "triangle");
    play.tone({ at, hertz: hertz * 2.76, level: 0.015, decay: 0.5 });
  });
}

export const CUES: Record<Cue, (play: Instruments, sound: Sound) => void> = {
  step(play, { ground }) {
    const { thud = 90, scuff = 1000, sharpness } = GROUNDS[ground] ?? {};
    for (const at of [0, 0.24]) {
      play.tone({ at, hertz: thud, to: thud / 2, level: 0.16, decay: 0.14 });
      play.burst(
        { at, hertz: scuff - at * 300, level: 0.2, attack: 0.012, decay: 0.16 },
        sharpness,
      );
    }
  },
  page(play) {
    play.burst({ at: 0.3, hertz: 1600, to: 5200, level: 0.1, attack: 0.12, decay: 0.25 }, 0.8);
    play.burst({ at: 0.5, hertz: 900, level: 0.1, decay: 0.09 });
  },
  roll(play) {
    BOUNCES.forEach((at, bounce) => {
      const hertz = bounce % 2 ? 2700 : 1900;
      play.burst({ at, hertz, level: 0.8 - bounce * 0.08, attack: 0.001, decay: 0.06 }, 5);
    });
    play.tone({ at: STAMPED, hertz: 150, to: 55, level: 0.22, decay: 0.18 });
    play.burst({ at: STAMPED, hertz: 500, level: 0.3, decay: 0.08 });
  },
  rise(play, { pitch }) {
    for (const note of [2, 2.12, 2.83]) {
      const hertz = pitch * note;
      play.tone({ hertz, to: hertz * 1.12, level: 0.07, attack: 0.6, decay: 1.4 }, "triangle");
    }
    play.burst({ hertz: 300, to: 2400, level: 0.1, attack: 0.6, decay: 0.6 }, 2);
  },
  ended: (play, { pitch }) => chime(play, pitch, [4.5, 4, 3], 0.3, 0.2),
  home: (play, { pitch }) => chime(play, pitch, [2, 3, 4, 5, 6], 0.1, 0.14),
  lost: (play, { pitch }) => chime(play, pitch, [2.38, 2.24, 2, 1], 0.6, 0.4),
};
