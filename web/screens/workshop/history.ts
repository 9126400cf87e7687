/** Undo and redo, across the forms and the TOML. */
import type { Papers } from "../../engine/types.ts";

const MOST_STEPS = 200;
const MOST_CHARACTERS = 40_000_000;
const BURST_MS = 1000;

export class History {
  #back: { papers: Papers; size: number }[] = [];
  #forward: Papers[] = [];
  #burst = { of: "", ends: 0 };

  get canUndo(): boolean {
    return this.#back.length > 0;
  }

  get canRedo(): boolean {
    return this.#forward.length > 0;
  }

  /** Changes to one `place` that follow each other quickly are one step. */
  note(before: Papers, after: Papers, place = ""): void {
    const isJoined = place && place === this.#burst.of && performance.now() < this.#burst.ends;
    this.#burst = { of: place, ends: performance.now() + BURST_MS };
    this.#forward = [];
    if (isJoined) return;
    const changed = Object.entries(before.texts).filter(
      ([name, text]) => after.texts[name] !== text,
    );
    this.#back.push({
      papers: before,
      size: changed.reduce((sum, [, text]) => sum + text.length, 0),
    });
    const held = () => this.#back.reduce((sum, { size }) => sum + size, 0);
    while (this.#back.length > MOST_STEPS || held() > MOST_CHARACTERS) this.#back.shift();
  }

  undo(now: Papers): Papers | undefined {
    const step = this.#back.pop();
    if (step) this.#forward.push(now);
    this.#burst.ends = 0;
    return step?.papers;
  }

  redo(now: Papers): Papers | undefined {
    if (this.canRedo) this.#back.push({ papers: now, size: 0 });
    return this.#forward.pop();
  }
}
