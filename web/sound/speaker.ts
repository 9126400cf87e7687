/** When a game may be heard: after a gesture, in a tab that is in sight, and unless it is muted. */
import type { PackInfo, View } from "../engine/types.ts";
import { redraw } from "../shell/shell.ts";
import { frame } from "../site.ts";
import { hear } from "../store/news.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { Bed } from "./bed.ts";
import { CUES, type Cue } from "./cues.ts";
import { Instruments } from "./instruments.ts";

/** An embed is silent at each visit until it is asked, and changes no setting. */
let askedInFrame = false;

export const isMuted = () => (frame.inside ? !askedInFrame : settings().muted);

export function setMuted(muted: boolean): void {
  if (frame.inside) askedInFrame = !muted;
  else changeSettings({ muted });
}

export class Speaker {
  readonly #pack: PackInfo;
  #playing: { context: AudioContext; instruments: Instruments; bed: Bed } | undefined;
  #view: View;

  constructor(pack: PackInfo, view: View, signal: AbortSignal) {
    this.#pack = pack;
    this.#view = view;
    // These come after a control's own listener, so the press that unmutes is gesture enough.
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, this.#wake, { signal });
    document.addEventListener("visibilitychange", this.#settle, { signal });
    hear("elsewhere", this.#settle, signal);
    hear("elsewhere", redraw, signal);
    signal.addEventListener("abort", () => this.#playing?.context.close());
  }

  follow(view: View, cues: Cue[] = []): void {
    this.#view = view;
    if (!this.#playing) return;
    const { bed, instruments } = this.#playing;
    bed.deepen(view.ring / this.#pack.rings.length, view.trackers.x);
    if (view.result) bed.stop();
    if (isWanted()) for (const cue of cues) CUES[cue](instruments, this.#pack.sound);
  }

  readonly #wake = (): void => {
    if (!this.#playing && isWanted() && !this.#view.result && hasBeenPressed()) {
      const context = new AudioContext({ latencyHint: "balanced" });
      const instruments = new Instruments(context);
      this.#playing = { context, instruments, bed: new Bed(instruments, this.#pack.sound) };
      this.follow(this.#view);
    }
    this.#settle();
  };

  readonly #settle = (): void => {
    const context = this.#playing?.context;
    if (context?.state === "closed") return;
    void (isWanted() ? context?.resume() : context?.suspend());
  };
}

const isWanted = () => !isMuted() && !document.hidden;

/** Not every key counts as a gesture, and no scripted click does. */
const hasBeenPressed = () => navigator.userActivation?.hasBeenActive !== false;
