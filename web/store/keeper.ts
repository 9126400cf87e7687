/** Keeps the game or the table that is on screen saved, though another tab may have it open too. */
import { adopt, type Kind, type Saved } from "./placing.ts";
import { retry } from "./retry.ts";

/**
 * - `followed`: it was played on elsewhere. `entry` is now that tab's, and should be opened again.
 * - `parted`: the two went different ways. Both are kept, and this one has a new `id`.
 * - `deleted`: it will be saved again if it is played on.
 */
export type CaughtUp = "followed" | "parted" | "deleted" | undefined;

export class Keeper<Entry extends Saved> {
  id: string;
  entry: Entry;
  readonly #kind: Kind<Entry>;
  #isKept: boolean;
  #looking: Promise<unknown> = Promise.resolve();

  constructor(kind: Kind<Entry>, id: string, entry: Entry) {
    this.#kind = kind;
    this.id = id;
    this.entry = entry;
    this.#isKept = kind.shelf.raw(id) !== undefined;
  }

  get isSaved(): boolean {
    return this.#isKept && !this.#kind.shelf.isUnsaved(this.id);
  }

  put(changes: Partial<Entry>): void {
    this.entry = { ...this.entry, updated: Date.now(), ...changes };
    this.#kind.shelf.put(this.id, this.entry);
    this.#isKept = true;
  }

  /** Before each action, and whenever another tab has written. */
  catchUp(): Promise<CaughtUp> {
    const looked = this.#looking.then(() => this.#look());
    this.#looking = looked.catch(() => {});
    return looked;
  }

  async #look(): Promise<CaughtUp> {
    const { shelf } = this.#kind;
    await retry();
    const [ours, kept] = [this.entry, shelf.get(this.id)];
    if (kept?.save === ours.save) {
      [this.entry, this.#isKept] = [kept, true];
      return;
    }
    if (shelf.raw(this.id) === undefined) {
      const wasKept = this.#isKept;
      this.#isKept = false;
      return wasKept ? "deleted" : undefined;
    }
    const [was, { id, entry }] = [this.id, await adopt(this.#kind, ours, this.id)];
    [this.id, this.entry, this.#isKept] = [id, entry, true];
    return entry.save !== ours.save ? "followed" : id !== was ? "parted" : undefined;
  }
}
