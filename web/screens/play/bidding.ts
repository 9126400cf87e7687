/** The challenge panel. Nothing is committed until Roll. */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { painted } from "../../engine/jobs.ts";
import type { Bid, Button, Challenge, Chance, Foe, Tag, View } from "../../engine/types.ts";
import { redraw, refocus } from "../../shell/shell.ts";
import {
  bidTiles,
  cheapest,
  leaves,
  nearest,
  outcomes,
  pushing,
  sum,
  wishOf,
} from "../../ui/bids.ts";
import { tags } from "../../ui/tags.ts";
import type { Names } from "../../ui/trackers.ts";
import { upTo } from "../../ui/words.ts";
import { type Act, actionButton, exitButton } from "./action-button.ts";

export class Bidding {
  readonly #act: Act;
  readonly #names: Names;
  /** Tells this roll from the game's others. */
  #roll = "";
  #chosen: Bid | undefined;
  #stakes: Tag[][] = [];
  /** Of the whole fight, at the chosen bid. */
  #win: Chance | null = null;

  constructor(act: Act, names: Names) {
    this.#names = names;
    this.#act = act;
  }

  /** A bid that was chosen for this same roll stands, through a reload or the use of an item. */
  reset({ challenge, turn, card }: View): void {
    this.#roll = `${turn}/${card?.id}/${challenge?.foe?.round}`;
    [this.#chosen, this.#stakes] = [challenge?.bids[0], challenge?.stakes ?? []];
    if (!challenge) return;
    const { roll, wish } = history.state ?? {};
    const kept = nearest(challenge.bids, roll === this.#roll ? wish : undefined);
    if (kept && kept !== this.#chosen) void this.#choose(kept, challenge);
    else void this.#weighFight(challenge.foe);
  }

  draw(challenge: Challenge, exits: Button[]) {
    const { task, skill, rating, modifiers, wanted, bids, foe } = challenge;
    const chosen = this.#chosen;
    if (!chosen) return nothing;
    const terms = [...modifiers, { name: "Bid", amount: chosen.adds }];
    return html`<div class="challenge" role="group" aria-labelledby="task">
      <div class="terms scroller" tabindex="0" role="group" aria-label="What is at stake">
        <h3 id="task" class="asking">
          ${task || "A challenge"}
          <small
            >${skill}${wanted.length ? html`<span class="wanted"> · ${wanted.join(" or ")} would help</span>` : nothing}</small
          >
        </h3>
        ${foe ? this.#fight(foe) : nothing} ${outcomes(chosen.odds, this.#stakes)}
        <div class="working">
          ${sum(terms, chosen.bonus, rating, challenge)}${leaves(chosen, this.#names)}
        </div>
      </div>
      ${bidTiles(bids, chosen, (bid) => this.#choose(bid, challenge), this.#names)}
      <div class="row">
        ${actionButton(chosen.action, this.#take, this.#label(chosen), "primary")}
        ${exits.map((exit) => exitButton(exit, this.#take))}
      </div>
    </div>`;
  }

  /** It takes no time, so it stands with the supplies. */
  push(challenge: Challenge | null) {
    if (!this.#chosen || !challenge?.bids.some(({ push }) => push)) return nothing;
    return pushing(challenge.bids, this.#chosen, (bid) => this.#choose(bid, challenge));
  }

  press({ key, target }: KeyboardEvent, challenge: Challenge, digit: number): void {
    const offer = cheapest(challenge.bids).find(({ bid }) => bid === digit);
    if (offer) {
      void this.#choose(offer, challenge);
      redraw();
      refocus();
    } else if (key === "Enter" && target instanceof HTMLInputElement && this.#chosen) {
      this.#take(this.#chosen.action);
    }
  }

  readonly #take: Act = (action) => {
    history.replaceState(null, "");
    this.#act(action);
  };

  #label({ odds: { whole, tied }, bid, push }: Bid) {
    const { stamina, health } = this.#names;
    const spent = [bid > push && `${bid - push} ${stamina}`, push && `${push} ${health}`];
    return html`<span>Roll: ${whole.percent}%${tied ? `, or ${tied.percent}% to tie` : ""}</span>
      <small>spends ${spent.filter(Boolean).join(" and ") || "nothing"}</small>`;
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

  async #choose(offer: Bid, { bids, foe }: Challenge): Promise<void> {
    history.replaceState({ roll: this.#roll, wish: wishOf(bids, offer) }, "");
    [this.#chosen, this.#stakes] = [offer, []];
    void this.#weighFight(foe);
    const stakes = await ask("game.stakes", { push: offer.push, bid: offer.bid });
    if (offer !== this.#chosen) return;
    this.#stakes = stakes;
    redraw();
  }

  async #weighFight(foe: Foe | null): Promise<void> {
    const offer = this.#chosen;
    this.#win = null;
    if (!offer || !foe) return;
    await painted();
    if (offer !== this.#chosen) return;
    this.#win = await ask("game.win", { push: offer.push, bid: offer.bid });
    redraw();
  }
}
