/** Keeps the game or the table that is on screen saved, though another tab may have it open too. */
import { leadsTo } from "../store/lineage.ts";
import { forgetUnsaved, isUnsaved, newId, onChange } from "../store/storage.ts";
import { fragment, rename } from "./navigation.ts";
import { notify } from "./shell.ts";

interface Place<Entry> {
  key(id: string): string;
  get(id: string): Entry | undefined;
  raw(id: string): string | undefined;
  put(id: string, entry: Entry): boolean;
}

export class Keeper<Entry extends { save: string; updated: number }> {
  id: string;
  entry: Entry;
  readonly #shelf: Place<Entry>;
  readonly #route: string;
  #stored: string | undefined;

  /** `route` is the word before the id in the address. */
  constructor(shelf: Place<Entry>, route: string, id: string, entry: Entry) {
    this.#shelf = shelf;
    this.#route = route;
    this.id = id;
    this.entry = entry;
    this.#stored = shelf.raw(id);
  }

  get isSaved(): boolean {
    return !isUnsaved(this.#shelf.key(this.id));
  }

  /** False if it could be kept only in memory. */
  put(changes: Partial<Entry>): boolean {
    if (this.#stored === undefined) rename(fragment({ [this.#route]: this.id }));
    this.entry = { ...this.entry, ...changes, updated: Date.now() };
    const saved = this.#shelf.put(this.id, this.entry);
    this.#stored = this.#shelf.raw(this.id);
    return saved;
  }

  /** Calls back whenever another tab changes this entry. */
  watch(changed: () => void, signal: AbortSignal): void {
    const heard = () => {
      forgetUnsaved(this.#shelf.key(this.id));
      changed();
    };
    onChange(() => this.#shelf.key(this.id), heard, signal);
  }

  /** True if another tab had played on. `entry` is then that tab's, and should be opened again. */
  catchUp(): boolean {
    const stored = this.#shelf.raw(this.id);
    if (stored === this.#stored) return false;
    const [ours, theirs] = [this.entry.save, this.#shelf.get(this.id)];
    this.#stored = stored;
    if (theirs?.save === ours) return false;
    if (theirs && leadsTo(ours, theirs.save)) {
      this.entry = theirs;
      tell("This was played on in another tab. You now see it as it stands there.");
      return true;
    }
    if (stored === undefined) {
      tell("This was deleted in another tab. It will be saved again if you play on.");
      return false;
    }
    [this.id, this.#stored] = [newId(), undefined];
    this.put({});
    tell("Another tab has saved something else in this place. Both are kept, under Saved games.");
    return false;
  }
}

const tell = (text: string) => notify("tabs", { text, alert: true });
