/** The choices before the first step. One press takes the defaults. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ask } from "../engine/bridge.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Choice, Inspected, Outfitter, PackInfo } from "../engine/types.ts";
import { today } from "../shell/files.ts";
import { fragment, go } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { attempt } from "../shell/shell.ts";
import { wear } from "../shell/theme.ts";
import { addGame, games, newestFirst, wasTried } from "../store/games.ts";
import { keepPack, offeredPacks, packSource } from "../store/packs.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { die } from "../ui/dice.ts";
import { comparison } from "../ui/ending.ts";
import { changing, typed } from "../ui/form.ts";
import { page } from "../ui/page.ts";
import { tags } from "../ui/tags.ts";
import { points } from "../ui/words.ts";

export async function open(visit: Visit): Promise<Screen> {
  const asked = (name: string) => visit.asked.get(name)?.trim() ?? "";
  if (visit.asked.has("challenge")) return challenge(`#challenge=${asked("challenge")}`);
  const packs = offeredPacks();
  const pack = packs.find(({ id }) => [id, ""].includes(asked("pack").toLowerCase()));
  if (!pack) {
    const known = packs.map(({ id }) => id).join(", ");
    throw new Refusal(
      `There is no pack called “${asked("pack").slice(0, 40)}” here. There is: ${known}.`,
    );
  }
  const outfitting = new Outfitting(pack, await offer(pack, asked("seed")));
  return outfitting.at(asked("difficulty").toLowerCase()).wearing(asked("outfit").split(" "));
}

/** The same seed and difficulty as someone else's game, with their result to beat. */
async function challenge(text: string): Promise<Screen> {
  const inspected = await ask("game.inspect", { text });
  const rival = { ...inspected, watch: await ask("game.link", { text, kind: "watch" }) };
  const { pack, summary } = rival;
  return new Outfitting(pack, await offer(pack, summary.seed), rival).at(summary.difficulty);
}

/** With the link that shows their game. */
type Rival = Inspected & { watch: string };

async function offer({ id, edition }: PackInfo, seed: string, contract?: string) {
  await packSource({ id, edition }); // So that it is fetched while Python starts.
  return ask("packs.outfit", { id, edition, seed, contract });
}

/** The player's games of a seed, with a first try before any practice. */
const gamesOf = (pack: PackInfo, seed: string) =>
  newestFirst(games.all())
    .filter(
      ([, { summary }]) => summary.pack === pack.id && summary.seed === seed && !summary.branch,
    )
    .sort(([, a], [, b]) => Number(a.practice) - Number(b.practice));

class Outfitting implements Screen {
  readonly title: string;
  readonly #pack: PackInfo;
  readonly #rival: Rival | undefined;
  /** The id that is chosen in each group, by its legend. */
  readonly #chosen = new Map<string, string>();
  #offer: Outfitter;
  #name = settings().name;
  #seed: string;
  #leaving = false;

  constructor(pack: PackInfo, outfitter: Outfitter, rival?: Rival) {
    this.title = pack.name;
    this.#pack = pack;
    this.#offer = outfitter;
    this.#seed = outfitter.seed;
    this.#rival = rival;
    wear(pack);
  }

  at(difficulty: string): this {
    const known = this.#offer.difficulties.map(({ id }) => id);
    if (difficulty && !known.includes(difficulty)) {
      throw new Refusal(
        `There is no difficulty called “${difficulty.slice(0, 40)}”. There is: ${known.join(", ")}.`,
      );
    }
    this.#chosen.set("difficulty", difficulty || this.#offer.difficulty);
    return this;
  }

  /** A background, then talents. One that this edition lacks is left as it comes. */
  wearing([background = "", ...talents]: string[]): this {
    this.#chosen.set("background", background);
    for (const { group, choices } of this.#offer.talents) {
      const talent = choices.find(({ id }) => talents.includes(id));
      if (talent) this.#chosen.set(`talent/${group}`, talent.id);
    }
    return this;
  }

  draw() {
    const { backgrounds, talents, contracts, difficulties, mostName, mostSeed } = this.#offer;
    const fixed = Boolean(this.#rival);
    const enter = ({ key, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && this.#setOut();
    return page(
      this.#pack.name,
      html`<div class="outfit">
        <p class="subtitle">${this.#pack.blurb}</p>
        ${this.#toBeat()}
        <div class="row" @keydown=${enter}>
          <label
            >Your name
            <input
              maxlength=${mostName}
              .value=${this.#name}
              @input=${(event: Event) => (this.#name = typed(event))}
            />
          </label>
          <label
            >Seed, which sets the map
            <input
              maxlength=${mostSeed}
              autocapitalize="off"
              spellcheck="false"
              ?readonly=${fixed}
              .value=${this.#seed}
              placeholder=${this.#offer.seed}
              @input=${(event: Event) => attempt(() => this.#reseed(typed(event)))}
            />
          </label>
        </div>
        ${this.#group("background", "Background", backgrounds)}
        ${talents.map(({ group, choices }) => this.#group(`talent/${group}`, group, choices))}
        ${this.#group("contract", "Contract", contracts)}
        ${this.#group(
          "difficulty",
          "Difficulty",
          difficulties.filter(({ id }) => !fixed || id === this.#chosen.get("difficulty")),
        )}
        <footer>
          <p>${this.#standing()}</p>
          <button class="primary" data-action="begin" @click=${this.#setOut}>Set out</button>
        </footer>
      </div>`,
    );
  }

  /** The contracts follow the seed as it is typed, so that what is shown is what is begun. */
  async #reseed(seed: string): Promise<void> {
    this.#seed = seed;
    this.#offer = await offer(this.#pack, seed, this.#chosen.get("contract"));
  }

  #toBeat() {
    if (!this.#rival) return nothing;
    const { name, result, carried, deepest } = this.#rival.summary;
    const depth = `${this.#pack.words.ring} ${deepest}`;
    const feat =
      result?.ending === "home"
        ? `came home from ${depth} with ${points(result.score, this.#pack.words)}`
        : `reached ${depth} and ${result ? "did not come back" : "is still out"}, carrying ${carried}`;
    return html`<p class="callout">
      <b>A challenge.</b> <bdi>${name}</bdi> ${feat}. ${this.#ownTry(this.#rival)}
    </p>`;
  }

  #ownTry({ save, summary: theirs, watch }: Rival) {
    const all = gamesOf(this.#pack, theirs.seed);
    const [id, own] = all.find(([, { summary }]) => summary.result) ?? [];
    const link = html`<a href=${watch}>Watch their game</a>`;
    if (id && own) {
      const { result, difficultyName } = own.summary;
      const isOwn = own.save === save;
      const level = difficultyName === theirs.difficultyName ? "" : ` (${difficultyName})`;
      return html`You have played this seed, and
        <a href=${fragment({ game: id })}>scored ${result?.score}</a>${level}.
        ${isOwn ? "It is your own game." : comparison(own.summary, theirs)} ${link}`;
    }
    if (!all.length && wasTried(theirs.pack, theirs.seed))
      return html`You have seen this seed. ${link}`;
    return "You have the same map and the same cards. Once you have tried, you can watch their game.";
  }

  /** The rival's own save and summary, as a game keeps them. */
  #kept() {
    return this.#rival && { save: this.#rival.save, summary: this.#rival.summary };
  }

  #standing() {
    const { seed } = this.#offer;
    const [game] = gamesOf(this.#pack, seed).find(([, { summary }]) => !summary.result) ?? [];
    if (game) {
      const takeUp = () => {
        const entry = games.get(game);
        if (entry && this.#rival) games.put(game, { ...entry, rival: this.#kept() });
      };
      return html`This would be practice:
        <a href=${fragment({ game })} @click=${takeUp}>carry on your game</a> of this seed.`;
    }
    if (wasTried(this.#pack.id, seed))
      return "You have seen this seed before, so this is practice.";
    const { contracts } = this.#offer;
    const [goal] = contracts.find(({ id }) => id === this.#pick("contract", contracts))?.tags ?? [];
    return `${seed === today() ? "Today’s seed. " : ""}Your contract: ${goal?.text}.`;
  }

  #pick(key: string, choices: Choice[]): string {
    return (choices.find(({ id }) => id === this.#chosen.get(key)) ?? choices[0])?.id ?? "";
  }

  #group(key: string, legend: string, choices: Choice[]) {
    const tile = ({ id, name, text, trackers, tags: effects }: Choice) =>
      html`<label class="tile">
        <input
          type="radio"
          name=${key}
          .checked=${live(id === this.#pick(key, choices))}
          @change=${changing(() => this.#chosen.set(key, id))}
        />
        <b>${name}</b>
        ${trackers ? html`<span class="paid">${this.#pack.words.stamina} ${die(trackers.stamina)} ${this.#pack.words.health} ${die(trackers.health)}</span>` : nothing}
        <span class="flavour">${text}</span>${tags(effects)}
      </label>`;
    return html`<fieldset class="choices">
      <legend>${legend}</legend>
      ${choices.map(tile)}
    </fieldset>`;
  }

  readonly #setOut = async (): Promise<void> => {
    if (this.#leaving) return;
    this.#leaving = true;
    await attempt(() => this.#begin());
    this.#leaving = false;
  };

  async #begin(): Promise<void> {
    const { id, edition } = this.#pack;
    if (this.#seed.trim()) await this.#reseed(this.#seed); // A bad one is refused again.
    const { seed, backgrounds, contracts, talents, difficulties } = this.#offer;
    const outfit = {
      name: this.#name,
      background: this.#pick("background", backgrounds),
      contract: this.#pick("contract", contracts),
      talents: talents.map(({ group, choices }) => this.#pick(`talent/${group}`, choices)),
    };
    const difficulty = this.#pick("difficulty", difficulties);
    await keepPack(this.#pack);
    const played = await ask("game.begin", { id, edition, seed, difficulty, outfit });
    changeSettings({ name: this.#name });
    go(fragment({ game: addGame(played, this.#kept()) }), true);
  }
}
