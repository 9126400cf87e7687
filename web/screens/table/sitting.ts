/** The table that is on screen, and the moves made at it. Each is saved before it is shown. */
import { ask } from "../../engine/bridge.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Character, Sat, TableView } from "../../engine/types.ts";
import { reportPlayed } from "../../features/saving.ts";
import { followTabs } from "../../features/tabs.ts";
import { fragment, rename } from "../../shell/navigation.ts";
import { announce, attempt, dismiss, isBusy } from "../../shell/shell.ts";
import type { TableEntry } from "../../store/games.ts";
import type { Keeper } from "../../store/keeper.ts";
import { settings } from "../../store/settings.ts";

export type Move = [name: string, details: object];

export class Sitting {
  view: TableView;
  /** Called whenever the table, or whose turn it is, has changed. */
  onChange = async () => {};
  readonly #keeper: Keeper<TableEntry>;
  readonly #catchUp: () => Promise<boolean>;
  #seat: number | undefined;

  constructor(keeper: Keeper<TableEntry>, view: TableView, signal: AbortSignal) {
    this.#keeper = keeper;
    this.view = view;
    this.#seat = keeper.entry.seat;
    const reopen = async () => this.#show(await ask("table.open", { text: keeper.entry.save }));
    this.#catchUp = followTabs(keeper, "sitting", reopen, signal);
  }

  /** The place of the character who acts. */
  get who(): number {
    const { attempt, party } = this.view;
    return (
      attempt?.who ??
      Math.max(
        0,
        party.findIndex(({ seat }) => seat === this.#seat),
      )
    );
  }

  get character(): Character {
    return this.view.party[this.who] as Character;
  }

  async turnTo(who: number): Promise<void> {
    if (await this.#catchUp()) return;
    if (this.view.attempt && who !== this.who) {
      throw new Refusal(
        `${this.character.name}’s challenge is locked in. Roll its dice, or undo it.`,
      );
    }
    this.#seat = this.view.party[who]?.seat;
    const { updated } = this.#keeper.entry;
    if (updated) this.#keeper.put({ seat: this.#seat, updated });
    await this.onChange();
  }

  make(...moves: Move[]): Promise<void> {
    return this.#take(() => ask("table.make", { moves }));
  }

  /** A listener that makes one move. */
  making(...move: Move): () => void {
    return () => void (isBusy() || attempt(() => this.make(move)));
  }

  /** A listener that redoes, or undoes. */
  retracing(forward: boolean): () => void {
    const step = () => ask("table.retrace", { forward, real_dice: settings().realDice });
    return () => void (isBusy() || attempt(() => this.#take(step)));
  }

  async #take(step: () => Promise<Sat>): Promise<void> {
    if (await this.#catchUp()) return;
    const [before, sat] = [this.view.log, await step()];
    const { save, summary, view } = sat;
    const isNew = !this.#keeper.isSaved;
    this.#keeper.put({ save, summary, seat: this.#seat });
    if (isNew) rename(fragment({ sitting: this.#keeper.id }));
    dismiss("tabs");
    const undone = before.slice(view.log.length);
    announce(
      undone.length ? `Undone: ${undone.join(". ")}` : view.log.slice(before.length).join(". "),
    );
    await this.#show(sat);
    await reportPlayed(() => ask("table.link", {}));
  }

  #show({ view }: Sat): Promise<void> {
    this.view = view;
    // Undo and Redo may lock in another character's challenge, who then stays the one who acts.
    if (view.attempt) this.#seat = this.character.seat;
    return this.onChange();
  }
}
