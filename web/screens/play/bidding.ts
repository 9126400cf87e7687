/** The challenge panel. Nothing is committed until Roll. */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { painted } from "../../engine/jobs.ts";
import type { Bid, Button, Challenge, Chance, Foe, Tag, View } from "../../engine/types.ts";
import { redraw, refocus } from "../../shell/shell.ts";
import { bidPicker, cheapest, outcomes, sum } from "../../ui/bids.ts";
import { tags } from "../../ui/tags.ts";
import type { Names } from "../../ui/trackers.ts";
import { upTo } from "../../ui/words.ts";
import { type Act, actionButton, exitButton } from "./action-button.ts";

export class Bidding {
  readonly #act: Act;
  readonly #names: Names;
  #chosen: Bid | undefined;
  #stakes: Tag[][] = [];
  /** Of the whole fight, at the chosen bid. */
  #win: Chance | null = null;

  constructor(act: Act, names: Names) {
    this.#names = names;
    this.#act = act;
  }

  reset({ challenge }: View): void {
    [this.#chosen, this.#stakes] = [challenge?.bids[0], challenge?.stakes ?? []];
    void this.#weighFight(challenge?.foe);
  }

  draw(challenge: Challenge, exits: Button[]) {
    const { task, skill, rating, modifiers, wanted, bids, foe } = challenge;
    const chosen = this.#chosen;
    if (!chosen) return nothing;
    const { whole, tied } = chosen.odds;
    const terms = [...modifiers, { name: "Bid", amount: chosen.adds }];
    return html`<div class="challenge" role="group" aria-labelledby="task">
      <h3 id="task" class="asking">
        ${task || "A challenge"}
        <small
          >${skill}${wanted.length ? html`<span class="wanted"> · ${wanted.join(" or ")} would help</span>` : nothing}</small
        >
      </h3>
      ${foe ? this.#fight(foe) : nothing} ${outcomes(chosen.odds, this.#stakes)}
      ${bidPicker(bids, chosen, (bid) => this.#choose(bid, foe), this.#names)}
      ${sum(terms, chosen.bonus, rating, challenge)}
      <div class="row">
        ${actionButton(chosen.action, this.#act, `Roll: ${whole.percent}%${tied ? `, or ${tied.percent}% to tie` : ""}`, "primary")}
        ${exits.map((exit) => exitButton(exit, this.#act))}
      </div>
    </div>`;
  }

  press({ key, target }: KeyboardEvent, { bids, foe }: Challenge, digit: number): void {
    const offer = cheapest(bids).find(({ bid }) => bid === digit);
    if (offer) {
      void this.#choose(offer, foe);
      redraw();
      refocus();
    } else if (key === "Enter" && target instanceof HTMLInputElement && this.#chosen) {
      this.#act(this.#chosen.action);
    }
  }

  #fight({ wounds, dealt, round, rounds, habit, victory }: Foe) {
    return html`<div class="fight">
      <p>
        <span class="wounds" role="img" aria-label="${dealt} of ${wounds} wounds dealt"
          >${upTo(wounds).map((wound) => html`<i class=${wound <= dealt ? "dealt" : ""}></i>`)}</span
        >
        Round ${round} of ${rounds}. <i>${habit}</i>
      </p>
      <p>
        To win it all at this bid:
        <b data-win=${this.#win?.exact ?? nothing} title=${this.#win?.exact ?? nothing}
          >${this.#win ? `${this.#win.percent}%` : "…"}</b
        >
        ${tags(victory)}
      </p>
    </div>`;
  }

  async #choose(offer: Bid, foe: Foe | null): Promise<void> {
    [this.#chosen, this.#stakes] = [offer, []];
    void this.#weighFight(foe);
    const stakes = await ask("game.stakes", { push: offer.push, bid: offer.bid });
    if (offer !== this.#chosen) return;
    this.#stakes = stakes;
    redraw();
  }

  async #weighFight(foe: Foe | null | undefined): Promise<void> {
    const offer = this.#chosen;
    this.#win = null;
    if (!offer || !foe) return;
    await painted();
    if (offer !== this.#chosen) return;
    this.#win = await ask("game.win", { push: offer.push, bid: offer.bid });
    redraw();
  }
}
