/** The choices before the first step. One press takes the defaults. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ask } from "../engine/bridge.ts";
import type { Choice, Outfitter, PackInfo } from "../engine/types.ts";
import { fragment, go } from "../shell/navigation.ts";
import type { Screen } from "../shell/screen.ts";
import { attempt, redraw } from "../shell/shell.ts";
import { addGame, type GameEntry, games, gamesOf, wasTried } from "../store/games.ts";
import { keepPack } from "../store/packs.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { die } from "../ui/dice.ts";
import { changing, typed } from "../ui/form.ts";
import { page } from "../ui/page.ts";
import { landscape } from "../ui/plate.ts";
import { tags } from "../ui/tags.ts";
import { byline } from "../ui/words.ts";
import { readiness } from "./readiness.ts";

export interface Terms {
  pack: PackInfo;
  outfitter: Outfitter;
  heading?: string;
  /** What stands before the choices, and after them. */
  lead?(): unknown;
  after?(): unknown;
  /** For a seed that has been typed, or left blank. Without this, the seed is fixed. */
  reoffer?(seed: string, asked: Record<string, string>): Promise<Outfitter>;
  rival?: GameEntry["rival"];
  /** In place of the contract, by the button. With it, only a name is asked for. */
  errand?: string;
}

const gate = (pack: PackInfo) =>
  html`<div class="threshold">
    ${landscape(pack)}
    <p class="subtitle">${pack.blurb} ${byline(pack)}</p>
    <p>${pack.opening}</p>
  </div>`;

const NOTHING_YET: Outfitter = {
  ...{ seed: "", past: "", mostName: 0, mostSeed: 0, chosen: {}, notes: [] },
  ...{ backgrounds: [], contracts: [], talents: [], difficulties: [], grades: [], twists: [] },
};

/** Each that was shown before Python could answer, by its visit. */
const early = new WeakMap<AbortSignal, Outfitting>();

export class Outfitting implements Screen {
  #terms: Terms;
  /** The id that is chosen in each group. */
  #chosen: Record<string, string>;
  #offer: Outfitter;
  #name = settings().name;
  /** Once it has been typed in. */
  #seed: string | undefined;
  #isWorn = false;
  #leaving = false;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.#offer = terms.outfitter;
    this.#chosen = { ...terms.outfitter.chosen };
  }

  /** With part of the offer. Set out waits for the rest. */
  static early(terms: Omit<Terms, "outfitter">, part: Partial<Outfitter>, signal: AbortSignal) {
    const screen = new Outfitting({ ...terms, outfitter: { ...NOTHING_YET, ...part } });
    early.set(signal, screen);
    return screen;
  }

  /** It goes on from the early one, if there was one, with all that has been chosen and typed. */
  static whole(terms: Terms, signal: AbortSignal): Outfitting {
    signal.throwIfAborted();
    const screen = early.get(signal);
    if (!screen) return new Outfitting(terms);
    [screen.#terms, screen.#offer] = [terms, terms.outfitter];
    screen.#chosen = { ...terms.outfitter.chosen, ...screen.#chosen };
    if (screen.#leaving) queueMicrotask(() => screen.#leave());
    return screen;
  }

  get title(): string {
    return this.#terms.heading ?? this.#terms.pack.name;
  }

  get pack(): PackInfo {
    return this.#terms.pack;
  }

  get #isEarly(): boolean {
    return !this.#offer.past;
  }

  /** A background, then talents. One that is not on offer is left as it comes. */
  wearing([background = "", ...talents]: string[]): this {
    if (background && !this.#isWorn) this.#chosen.background = background;
    this.#isWorn = true;
    for (const { group, choices } of this.#offer.talents) {
      const talent = choices.find(({ id }) => talents.includes(id));
      if (talent) this.#chosen[`talent/${group}`] = talent.id;
    }
    return this;
  }

  draw() {
    const { pack, rival, lead, after, errand } = this.#terms;
    return page(
      this.title,
      html`<div class="outfit ${errand ? "brief" : ""}">
        ${errand || rival ? nothing : gate(pack)} ${lead?.() ?? nothing}
        ${this.#offer.notes.map((note) => html`<p class="callout"><bdi>${note}</bdi></p>`)}
        ${this.#boxes()} ${errand ? nothing : this.#choices()} ${after?.() ?? nothing}
        <footer>
          ${this.#isEarly ? readiness() : html`<p>${this.#standing()}</p>`}
          <button class="primary" data-action="begin" @click=${this.#setOut}>
            ${this.#leaving && this.#isEarly ? "Setting out…" : "Set out"}
          </button>
        </footer>
      </div>`,
    );
  }

  #boxes() {
    const { mostName, mostSeed, seed } = this.#offer;
    const enter = ({ key, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && this.#setOut();
    const seedBox = () =>
      html`<label
        >Seed, which sets the map
        <input
          maxlength=${mostSeed}
          autocapitalize="off"
          spellcheck="false"
          ?readonly=${!this.#terms.reoffer}
          .value=${this.#seed ?? seed}
          placeholder=${seed}
          @input=${(event: Event) => attempt(() => this.#reseed(typed(event)))}
        />
      </label>`;
    return html`<div class="row" @keydown=${enter}>
      <label
        >Your name
        <input
          maxlength=${mostName}
          .value=${this.#name}
          @input=${(event: Event) => (this.#name = typed(event))}
        />
      </label>
      ${this.#terms.reoffer || this.#terms.rival ? seedBox() : nothing}
    </div>`;
  }

  #choices() {
    const { backgrounds, talents, contracts, difficulties, grades, twists } = this.#offer;
    const level = this.#pick("difficulty", [...difficulties, ...grades]);
    const levels = (legend: string, some: Choice[]) =>
      this.#group("difficulty", legend, some, level);
    const isGraded = grades.some(({ id }) => id === this.#terms.outfitter.chosen.difficulty);
    const groups = [
      this.#group("twist", "Twist", twists),
      this.#group("background", "Background", backgrounds),
      ...talents.map(({ group, choices }) => this.#group(`talent/${group}`, group, choices)),
      this.#group("contract", "Contract", contracts),
      levels("Difficulty", difficulties),
    ];
    return html`<div class="groups">${groups}</div>
      ${
        grades.length
          ? html`<details class="grades" ?open=${isGraded}>
              <summary>Grades: ${grades.length} open</summary>
              ${levels("Each is the hardest difficulty, with its twist and all those before it", grades)}
            </details>`
          : nothing
      }`;
  }

  /** The contracts follow the seed as it is typed, so that what is shown is what is begun. */
  async #reseed(seed: string): Promise<void> {
    const { contract = "", difficulty = "" } = this.#chosen;
    this.#seed = seed;
    this.#offer = (await this.#terms.reoffer?.(seed, { contract, difficulty })) ?? this.#offer;
  }

  #standing() {
    const [{ pack, rival, errand }, { seed, contracts }] = [this.#terms, this.#offer];
    const [game] = gamesOf(pack.id, seed).find(([, { summary }]) => !summary.result) ?? [];
    if (game) {
      const takeUp = () => {
        const entry = games.get(game);
        if (entry && rival) games.put(game, { ...entry, rival });
      };
      return html`This would be practice:
        <a href=${fragment({ game })} @click=${takeUp}>carry on your game</a> of this seed.`;
    }
    if (wasTried(pack.id, seed)) return "You have seen this seed before, so this is practice.";
    const [goal] = contracts.find(({ id }) => id === this.#pick("contract", contracts))?.tags ?? [];
    return errand ?? `Your contract: ${goal?.text}.`;
  }

  #pick(key: string, choices: Choice[]): string {
    return (choices.find(({ id }) => id === this.#chosen[key]) ?? choices[0])?.id ?? "";
  }

  #group(key: string, legend: string, choices: Choice[], picked = this.#pick(key, choices)) {
    const { words } = this.#terms.pack;
    const tile = ({ id, name, text, trackers, tags: effects }: Choice) =>
      html`<label class="tile">
        <input
          type="radio"
          name=${key}
          .checked=${live(id === picked)}
          @change=${changing(() => (this.#chosen[key] = id))}
        />
        <b>${name}</b>
        ${trackers ? html`<span class="paid">${words.stamina} ${die(trackers.stamina)} ${words.health} ${die(trackers.health)}</span>` : nothing}
        <span class="flavour">${text}</span>${tags(effects)}
      </label>`;
    return choices.length
      ? html`<fieldset class="choices">
          <legend>${legend}</legend>
          ${choices.map(tile)}
        </fieldset>`
      : nothing;
  }

  readonly #setOut = async (): Promise<void> => {
    if (this.#leaving) return;
    this.#leaving = true;
    if (this.#isEarly) redraw();
    else await this.#leave();
  };

  async #leave(): Promise<void> {
    await attempt(() => this.#begin());
    this.#leaving = false;
  }

  async #begin(): Promise<void> {
    const { pack, rival } = this.#terms;
    if (this.#seed?.trim()) await this.#reseed(this.#seed); // A bad one is refused again.
    const { seed, past, backgrounds, contracts, talents, difficulties, grades } = this.#offer;
    const outfit = {
      name: this.#name,
      background: this.#pick("background", backgrounds),
      contract: this.#pick("contract", contracts),
      talents: talents.map(({ group, choices }) => this.#pick(`talent/${group}`, choices)),
    };
    const difficulty = this.#pick("difficulty", [...difficulties, ...grades]);
    await keepPack(pack);
    const { id, edition } = pack;
    const played = await ask("game.begin", { id, edition, seed, difficulty, outfit, past });
    changeSettings({ name: this.#name });
    go(fragment({ game: addGame(played, rival) }), true);
  }
}
