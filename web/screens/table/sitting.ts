/** The table that is on screen, and the moves made at it. Each is saved before it is shown. */
import type { Keeper } from "../../app/keeper.ts";
import { reportSaving } from "../../app/saving.ts";
import { announce, attempt, dismiss, isBusy } from "../../app/shell.ts";
import { ask } from "../../core/bridge.ts";
import type { Character, TableView } from "../../core/table-types.ts";
import type { TableEntry } from "../../store/games.ts";

export class Sitting {
  view: TableView;
  /** Called whenever the table, or whose turn it is, has changed. */
  onChange = async () => {};
  readonly #keeper: Keeper<TableEntry>;
  #who = 0;

  constructor(keeper: Keeper<TableEntry>, view: TableView, signal: AbortSignal) {
    this.#keeper = keeper;
    this.view = view;
    keeper.watch(() => attempt(() => this.#catchUp()), signal);
  }

  /** The place of the character who acts. */
  get who(): number {
    return this.view.attempt?.who ?? Math.min(this.#who, this.view.party.length - 1);
  }

  get character(): Character {
    return this.view.party[this.who] as Character;
  }

  async turnTo(who: number): Promise<void> {
    this.#who = who;
    await this.onChange();
  }

  async make(move: string, details: object = {}): Promise<void> {
    if (await this.#catchUp()) return;
    const { view, save, summary } = await ask("table.make", { move, details });
    const saved = this.#keeper.put({ save, summary });
    reportSaving(saved, saved ? "" : await ask("table.link", {}));
    dismiss("tabs");
    announce(
      move === "undo" ? `Undone: ${this.view.log.at(-1)?.text}` : (view.log.at(-1)?.text ?? ""),
    );
    this.view = view;
    await this.onChange();
  }

  /** A listener that makes one move. */
  making(move: string, details: object = {}): () => void {
    return () => void (isBusy() || attempt(() => this.make(move, details)));
  }

  async #catchUp(): Promise<boolean> {
    if (!this.#keeper.catchUp()) return false;
    this.view = (await ask("table.open", { text: this.#keeper.entry.save })).view;
    await this.onChange();
    return true;
  }
}
