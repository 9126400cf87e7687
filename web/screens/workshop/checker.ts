/** Has Python read the draft again, whenever its author pauses. */
import { askApart } from "../../engine/apart.ts";
import type { Checked, Forms, Papers, Understood } from "../../engine/types.ts";
import { fail, redraw } from "../../shell/shell.ts";
import type { Known } from "./completion.ts";

const PAUSE_MS = 200;

export class Checker extends EventTarget {
  checked: Checked | undefined;
  /** These are kept from the last time that the draft was TOML. */
  understood: Understood | undefined;
  forms: Forms | undefined;
  #wanted: Papers | undefined;
  #read: Papers | undefined;
  #working: Promise<void> | undefined;
  #timer: number | undefined;

  constructor(signal: AbortSignal) {
    super();
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isBehind(): boolean {
    return this.#wanted !== this.#read;
  }

  /** The pack, if it can be played as it now stands. */
  get sound() {
    return this.isBehind ? null : this.checked?.info;
  }

  /** All that a phrase or a name can be made of. */
  get known(): Known {
    return { verbs: this.forms?.verbs ?? {}, names: this.understood?.names ?? {} };
  }

  follow(papers: Papers): void {
    this.#wanted = papers;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.caughtUp().catch(fail), PAUSE_MS);
  }

  /** After this, Python's draft is the present one. */
  async caughtUp(): Promise<void> {
    while (this.isBehind) {
      this.#working ??= this.#check().finally(() => (this.#working = undefined));
      await this.#working;
    }
  }

  async #check(): Promise<void> {
    const papers = this.#wanted;
    if (!papers) return;
    const checked = await askApart("workshop.check", { papers });
    if (checked.understood && checked.understood.rules !== this.understood?.rules) {
      this.forms = await askApart("workshop.forms", {});
    }
    [this.checked, this.#read] = [checked, papers];
    this.understood = checked.understood ?? this.understood;
    this.dispatchEvent(new Event("checked"));
    redraw();
  }
}
