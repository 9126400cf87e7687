/** Setting up a roll at the Table: an SHX challenge, the Eyes, or an X check. */
import { html, nothing } from "lit-html";
import { ask, Ruled } from "../../engine/bridge.ts";
import type { Attempt, TableBid } from "../../engine/types.ts";
import { attempt, isBusy, redraw, refocus } from "../../shell/shell.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { bidTiles, leaves, nearest, outcomes, pushing, sum, wishOf } from "../../ui/bids.ts";
import { beside, oneOf, stepper, toggle } from "../../ui/form.ts";
import { signed } from "../../ui/words.ts";
import { Cup } from "./cup.ts";
import type { Move, Sitting } from "./sitting.ts";

export class Challenges {
  readonly #sitting: Sitting;
  readonly #cup = new Cup();
  readonly #form = {
    kind: "shx",
    rating: 9,
    risk: 3,
    bonus: 0,
    situation: 0,
    skill: "",
    characteristic: "",
    item: "",
  };
  #bids: TableBid[] = [];
  #bid: TableBid | undefined;
  /** The seat of the character whose bid that is. */
  #bidder: number | undefined;
  /** The seat of the character whose situation the form holds. */
  #seat: number | undefined;
  #eyes: Attempt | undefined;
  /** Why the challenge cannot be made as it is set. */
  #refusal = "";

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
  }

  /** Ask Python how the challenge now stands. */
  async refresh(): Promise<void> {
    const [form, { character, view }] = [this.#form, this.#sitting];
    if (!Object.hasOwn(character.skills, form.skill)) form.skill = "";
    if (!Object.hasOwn(character.characteristics, form.characteristic)) form.characteristic = "";
    if (!character.items.includes(form.item)) form.item = "";
    if (this.#seat !== character.seat) [form.situation, form.bonus] = [0, 0];
    this.#seat = character.seat;
    this.#cup.empty();
    this.#refusal = "";
    if (view.attempt) return;
    const { kind } = form;
    const bid = this.#bidder === character.seat ? this.#bid : undefined;
    const wish = bid && wishOf(this.#bids, bid);
    try {
      if (kind === "shx") this.#bids = await ask("table.bids", { details: this.#shxDetails() });
      if (kind === "eyes") this.#eyes = await ask("table.preview", this.#eyesMove());
    } catch (error) {
      if (!(error instanceof Ruled)) throw error;
      this.#refusal = error.message;
    }
    this.#bid = nearest(this.#bids, wish);
    this.#bidder = character.seat;
  }

  draw() {
    const { view, character } = this.#sitting;
    const kinds: [string, string][] = [
      ["shx", "SHX"],
      ["eyes", "The Eyes"],
      ["check", `${view.xName} check`],
    ];
    const { kind } = this.#form;
    const setting = () =>
      html` ${oneOf("Roll", kinds, kind, (chosen) => this.#set({ kind: chosen }))}
      ${kind === "shx" ? this.#shx() : kind === "eyes" ? this.#againstEyes() : this.#check()}`;
    return html`<section class="rolling stack" aria-label="Roll for ${character.name}">
      ${view.attempt ? this.#locked(view.attempt) : setting()}
      ${toggle("I roll real dice", settings().realDice, (realDice) => changeSettings({ realDice }))}
    </section>`;
  }

  #set(changes: object): Promise<void> {
    Object.assign(this.#form, changes);
    return attempt(() => this.refresh());
  }

  #named(legend: string, key: "skill" | "characteristic" | "item", labels: [string, string][]) {
    const choose = (name: string) => this.#set({ [key]: name });
    return labels.length
      ? oneOf(legend, [["", "None"], ...labels], this.#form[key], choose)
      : nothing;
  }

  #shxDetails() {
    const { rating, skill, item, situation } = this.#form;
    return { who: this.#sitting.who, rating, skill, item, ...(situation && { bonus: situation }) };
  }

  #shx() {
    const [{ rating, situation }, { character, view }, bid] = [
      this.#form,
      this.#sitting,
      this.#bid,
    ];
    const most = view.mostSituation;
    return html`<div class="row">
        ${stepper("Challenge rating", rating, beside(rating, 1, view.mostRating), (to) => this.#set({ rating: to }))}
        ${stepper("Situation", signed(situation), beside(situation, -most, most), (to) => this.#set({ situation: to }))}
      </div>
      ${this.#named("Skill", "skill", rated(character.skills))}
      ${this.#named(
        "Item",
        "item",
        [...new Set(character.items)].map((name) => [name, name]),
      )}
      ${bid && !this.#refusal ? this.#bidding(bid) : nothing}
      ${this.#commit(bid, "attempt_shx", { ...this.#shxDetails(), push: bid?.push, bid: bid?.bid })}`;
  }

  #bidding(bid: TableBid) {
    const choose = (chosen: TableBid) => (this.#bid = chosen);
    return html`${bidTiles(this.#bids, bid, choose)}
      <div class="row paying">${leaves(bid)}${pushing(this.#bids, bid, choose)}</div>`;
  }

  #eyesMove() {
    const { characteristic, skill, bonus } = this.#form;
    return {
      move: "attempt_eyes",
      details: { who: this.#sitting.who, characteristic, skill, bonus },
    };
  }

  #againstEyes() {
    const [{ bonus }, { character }, { move, details }] = [
      this.#form,
      this.#sitting,
      this.#eyesMove(),
    ];
    return html` ${this.#named("Characteristic", "characteristic", rated(character.characteristics))}
    ${this.#named("Skill", "skill", rated(character.skills))}
    ${stepper("Other bonuses", signed(bonus), [bonus - 1, bonus + 1], (to) => this.#set({ bonus: to }))}
    ${this.#commit(this.#eyes, move, details)}`;
  }

  #commit(terms: Attempt | undefined, move: string, details: object) {
    if (this.#refusal || !terms) return html`<p class="callout" role="alert">${this.#refusal}</p>`;
    const { realDice } = settings();
    const commit = async () => {
      const thrown = realDice ? [] : [rollOf(Cup.roll(terms.rating === null))];
      this.#bidder = undefined;
      await this.#sitting.make([move, details], ...thrown);
      if (!realDice) return;
      redraw();
      refocus();
    };
    return html`${outcomes(terms.odds)}${sum(terms.modifiers, terms.bonus, terms.rating)}
      <button class="primary go" @click=${once(commit)}>
        ${realDice ? "Lock it in" : "Roll"} for ${this.#sitting.character.name}
      </button>`;
  }

  #locked({ who, modifiers, bonus, rating, odds }: Attempt) {
    const eyes = rating === null;
    return html` <h2 class="asking">
        ${this.#sitting.view.party[who]?.name}’s challenge is locked in
      </h2>
      ${outcomes(odds)}${sum(modifiers, bonus, rating)}
      ${this.#cup.draw(eyes, (faces) => attempt(() => this.#sitting.make(rollOf(faces))))}
      <button @click=${once(() => this.#sitting.make(rollOf(Cup.roll(eyes))))}>
        Roll them for me
      </button>`;
  }

  #check() {
    const [{ risk }, { who, character, view }] = [this.#form, this.#sitting];
    const chance = view.risks.find((each) => each.risk === risk);
    const check = (dice: number[]) => this.#sitting.make(["x_check", { who, risk, dice }]);
    return html` ${stepper("Risk", risk, beside(risk, 1, view.risks.length), (to) => this.#set({ risk: to }))}
      <p>
        ${character.name}’s ${view.xName} rises if both dice are under ${risk}:
        <b>${chance?.percent}%</b>
        <small>${chance?.exact}</small>
      </p>
      ${
        settings().realDice
          ? this.#cup.draw(false, (dice) => attempt(() => check(dice)))
          : html`<button class="primary go" @click=${once(() => check(Cup.roll(false)))}>
              Roll for ${character.name}
            </button>`
      }`;
  }
}

const rollOf = (faces: number[]): Move => [
  "roll",
  { dice: faces.slice(0, 2), against: faces[2] ? faces.slice(2) : null },
];

const rated = (ratings: Record<string, number>) =>
  Object.entries(ratings).map(([name, rating]): [string, string] => [
    name,
    `${name} ${signed(rating)}`,
  ]);

const once = (task: () => Promise<unknown>) => () => isBusy() || attempt(task);
