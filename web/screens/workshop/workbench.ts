/** The draft that is open: every change to it, kept saved and checked. */
import { askApart } from "../../engine/apart.ts";
import { painted } from "../../engine/jobs.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Papers, Spot } from "../../engine/types.ts";
import { isPersistent } from "../../features/saving.ts";
import { notify, redraw } from "../../shell/shell.ts";
import { type Draft, edited, includes, keepDraft, savedDraft } from "../../store/drafts.ts";
import { hear } from "../../store/news.ts";
import { Checker } from "./checker.ts";
import { History } from "./history.ts";
import { Files, spotKey } from "./toml/files.ts";
import type { Value } from "./toml/writing.ts";

/** The last that was open, so that Undo is still there after playing it. */
let left: { draft: Draft; history: History } | undefined;

export class Workbench {
  readonly checker: Checker;
  draft: Draft;
  files: Files;
  history: History;
  /** Told when the draft comes to have another id. */
  onParted = () => {};
  #saving = false;
  #showing = false;

  constructor(draft: Draft, signal: AbortSignal) {
    this.checker = new Checker(signal);
    this.draft = draft;
    this.files = new Files(draft.texts);
    this.checker.follow(draft);
    this.history =
      left?.draft.id === draft.id && includes(left.draft, draft) ? left.history : new History();
    signal.addEventListener("abort", () => (left = { draft: this.draft, history: this.history }));
    const look = () => savedDraft(this.draft.id).then(this.#follow, () => {});
    hear("drafts", look, signal);
    hear("imported", look, signal);
  }

  /** With `undefined`, it is taken out. */
  set(spot: Spot, value: Value | undefined): void {
    const place = typeof value === "string" ? spotKey(spot) : "";
    this.change({ texts: this.files.with(spot, value).texts }, place);
  }

  write(file: string, text: string): void {
    this.change({ texts: { ...this.draft.texts, [file]: text } }, file);
  }

  change(parts: Partial<Papers>, place = ""): void {
    const papers = { ...this.draft, ...parts };
    this.history.note(this.draft, papers, place);
    this.#become(papers);
  }

  /** `spot` is where the id is written. Its uses follow it, in one step. */
  async rename(spot: Spot, id: string): Promise<void> {
    await this.checker.caughtUp();
    if (!this.checker.checked?.understood)
      throw new Refusal("Mend the TOML first, so that its uses can be found.");
    const before = this.files;
    const edits = await askApart("workshop.rename", { spot, new: id });
    if (this.files !== before) return this.rename(spot, id);
    const { texts } = edits.reduce(
      (files, edit) => files.with(edit, JSON.parse(edit.json)),
      before,
    );
    this.change({ texts });
  }

  retrace(way: "undo" | "redo"): void {
    const papers = this.history[way](this.draft);
    if (papers) this.#become(papers);
  }

  #become(papers: Papers): void {
    this.#take(edited(this.draft, papers));
    void this.#save();
  }

  /** The key that made the change is painted before anything is parsed. */
  #take(draft: Draft): void {
    this.draft = draft;
    this.files = new Files(draft.texts, this.files);
    this.checker.follow(draft);
    if (this.#showing) return;
    this.#showing = true;
    void painted().then(() => {
      this.#showing = false;
      redraw();
    });
  }

  async #save(): Promise<void> {
    if (this.#saving) return;
    this.#saving = true;
    void isPersistent();
    for (let saved: Draft | undefined; saved?.edits !== this.draft.edits;) {
      saved = this.draft;
      const { id } = await keepDraft(saved);
      if (id !== saved.id) this.#part(id);
    }
    this.#saving = false;
  }

  #part(id: string): void {
    this.draft = { ...this.draft, id };
    this.onParted();
    const text = "This was changed in another tab too. Both are kept, under Your own packs.";
    notify("tabs", { text, alert: true });
  }

  readonly #follow = (theirs: Draft): void => {
    if (!includes(theirs, this.draft) || includes(this.draft, theirs)) return;
    this.history = new History();
    this.#take(theirs);
  };
}
