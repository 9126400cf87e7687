/** Setting up a roll at the Table: an SHX challenge, the Eyes, or an X check. */
import { html, nothing } from "lit-html";
import { attempt, isBusy, redraw, refocus } from "../../app/shell.ts";
import { ask } from "../../core/bridge.ts";
import type { Attempt, TableBid } from "../../core/table-types.ts";
import { bidPicker, outcomes, sum } from "../../parts/bids.ts";
import { beside, oneOf, stepper, toggle } from "../../parts/form.ts";
import { signed } from "../../parts/words.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { Cup } from "./cup.ts";
import type { Sitting } from "./sitting.ts";

export class Challenges {
  readonly #sitting: Sitting;
  readonly #cup = new Cup();
  readonly #form = {
    kind: "shx",
    rating: 9,
    risk: 3,
    bonus: 0,
    skill: "",
    characteristic: "",
    item: "",
  };
  #bids: TableBid[] = [];
  #bid: TableBid | undefined;
  #eyes: Attempt | undefined;
  /** Why the challenge cannot be made as it is set. */
  #refusal = "";

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
  }

  /** Ask Python how the challenge now stands. */
  async refresh(keepBid = false): Promise<void> {
    const [form, { who, character, view }] = [this.#form, this.#sitting];
    if (!Object.hasOwn(character.skills, form.skill)) form.skill = "";
    if (!Object.hasOwn(character.characteristics, form.characteristic)) form.characteristic = "";
    if (!character.items.includes(form.item)) form.item = "";
    this.#cup.empty();
    this.#refusal = "";
    if (view.attempt) return;
    const { kind, rating, skill, item } = form;
    try {
      if (kind === "shx") this.#bids = await ask("table.bids", { who, rating, skill, item });
      if (kind === "eyes") this.#eyes = await ask("table.preview", this.#eyesMove());
    } catch (error) {
      this.#refusal = (error as Error).message;
    }
    const same = ({ push, bid }: TableBid) =>
      keepBid && push === this.#bid?.push && bid === this.#bid.bid;
    this.#bid = this.#bids.find(same) ?? this.#bids[0];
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
    return attempt(() => this.refresh(true));
  }

  #named(legend: string, key: "skill" | "characteristic" | "item", labels: [string, string][]) {
    const choose = (name: string) => this.#set({ [key]: name });
    return labels.length
      ? oneOf(legend, [["", "None"], ...labels], this.#form[key], choose)
      : nothing;
  }

  #shx() {
    const [{ rating, skill, item }, { who, character, view }, bid] = [
      this.#form,
      this.#sitting,
      this.#bid,
    ];
    return html` ${stepper("Challenge rating", rating, beside(rating, 1, view.mostRating), (to) => this.#set({ rating: to }))}
    ${this.#named("Skill", "skill", rated(character.skills))}
    ${this.#named(
      "Item",
      "item",
      [...new Set(character.items)].map((name) => [name, name]),
    )}
    ${bid && !this.#refusal ? bidPicker(this.#bids, bid, (chosen) => (this.#bid = chosen)) : nothing}
    ${this.#commit(bid, "attempt_shx", { who, rating, skill, item, push: bid?.push, bid: bid?.bid })}`;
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
      await this.#sitting.make(move, details);
      if (!realDice) return this.#settle(Cup.roll(terms.rating === null));
      redraw();
      refocus();
    };
    return html`${outcomes(terms.odds)}${sum(terms.modifiers, terms.bonus, terms.rating)}
      <button class="primary go" @click=${once(commit)}>
        ${realDice ? "Lock it in" : "Roll"}
      </button>`;
  }

  #locked({ who, modifiers, bonus, rating, odds }: Attempt) {
    const eyes = rating === null;
    return html` <h2 class="asking">
        ${this.#sitting.view.party[who]?.name}’s challenge is locked in
      </h2>
      ${outcomes(odds)}${sum(modifiers, bonus, rating)}
      ${this.#cup.draw(eyes, (faces) => attempt(() => this.#settle(faces)))}
      <button @click=${once(() => this.#settle(Cup.roll(eyes)))}>Roll them for me</button>`;
  }

  #settle(faces: number[]): Promise<void> {
    return this.#sitting.make("roll", {
      dice: faces.slice(0, 2),
      against: faces[2] ? faces.slice(2) : null,
    });
  }

  #check() {
    const [{ risk }, { who, view }] = [this.#form, this.#sitting];
    const chance = view.risks.find((each) => each.risk === risk);
    const check = (dice: number[]) => this.#sitting.make("x_check", { who, risk, dice });
    return html` ${stepper("Risk", risk, beside(risk, 1, view.risks.length), (to) => this.#set({ risk: to }))}
      <p>
        ${view.xName} rises if both dice are under ${risk}: <b>${chance?.percent}%</b>
        <small>${chance?.exact}</small>
      </p>
      ${
        settings().realDice
          ? this.#cup.draw(false, (dice) => attempt(() => check(dice)))
          : html`<button class="primary go" @click=${once(() => check(Cup.roll(false)))}>
              Roll
            </button>`
      }`;
  }
}

const rated = (ratings: Record<string, number>) =>
  Object.entries(ratings).map(([name, rating]): [string, string] => [
    name,
    `${name} ${signed(rating)}`,
  ]);

const once =
  (task: () => Promise<unknown>) =>
  ({ detail }: MouseEvent) => {
    if (detail < 2 && !isBusy()) void attempt(task);
  };
