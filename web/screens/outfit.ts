/** The choices before the first step. One press takes the defaults. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { today } from "../app/files.ts";
import { fragment, go, rename } from "../app/navigation.ts";
import type { Visit } from "../app/router.ts";
import { attempt, type Screen } from "../app/shell.ts";
import { wear } from "../app/theme.ts";
import { ask, type Inspected } from "../core/bridge.ts";
import type { Choice, Outfitter, PackInfo } from "../core/types.ts";
import { die } from "../parts/dice.ts";
import { changing, typed } from "../parts/form.ts";
import { page } from "../parts/page.ts";
import { tags } from "../parts/tags.ts";
import { counted } from "../parts/words.ts";
import { frame } from "../site.ts";
import { addGame, games, newestFirst, wasTried } from "../store/games.ts";
import { keepPack, offeredPacks, packSource } from "../store/packs.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { open as play } from "./play/play.ts";

export async function open(visit: Visit): Promise<Screen> {
  const asked = (name: string) => visit.asked.get(name)?.trim() ?? "";
  const packs = offeredPacks();
  const pack = packs.find(({ id }) => [id, ""].includes(asked("pack").toLowerCase()));
  if (!pack) {
    const known = packs.map(({ id }) => id).join(", ");
    throw new Error(
      `There is no pack called “${asked("pack").slice(0, 40)}” here. There is: ${known}.`,
    );
  }
  // When its host reloads, an embed is given its first address again.
  const [game] = (visit.first && frame.inside && underWay(pack, asked("seed"), frame.slot)) || [];
  if (game) {
    rename(fragment({ game }));
    return play({ ...visit, asked: new URLSearchParams({ game }) });
  }
  const outfitting = new Outfitting(pack, await offer(pack, asked("seed")));
  return outfitting.at(asked("difficulty").toLowerCase());
}

/** The same seed and difficulty as someone else's game, with their result to beat. */
export async function challenge(rival: Inspected): Promise<Screen> {
  const { pack, summary } = rival;
  return new Outfitting(pack, await offer(pack, summary.seed), rival).at(summary.difficulty);
}

async function offer({ id, edition }: PackInfo, seed: string): Promise<Outfitter> {
  await packSource({ id, edition }); // So that it is fetched while Python starts.
  return ask("packs.outfit", { id, edition, seed });
}

function underWay(pack: PackInfo, seed: string, slot?: string) {
  return newestFirst(games.all()).find(([, { summary, ...entry }]) => {
    const same = summary.pack === pack.id && [summary.seed, ""].includes(seed);
    return same && !summary.result && (slot === undefined || slot === entry.slot);
  });
}

class Outfitting implements Screen {
  readonly title: string;
  readonly #pack: PackInfo;
  readonly #rival: Inspected | undefined;
  /** The id that is chosen in each group, by its legend. */
  readonly #chosen = new Map<string, string>();
  #offer: Outfitter;
  #name = settings().name;
  #seed: string;

  constructor(pack: PackInfo, outfitter: Outfitter, rival?: Inspected) {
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
      throw new Error(
        `There is no difficulty called “${difficulty.slice(0, 40)}”. There is: ${known.join(", ")}.`,
      );
    }
    this.#chosen.set("difficulty", difficulty || this.#offer.difficulty);
    return this;
  }

  draw() {
    const { backgrounds, talents, contracts, difficulties, mostName, mostSeed } = this.#offer;
    const fixed = Boolean(this.#rival);
    const reseed = () => attempt(async () => (this.#offer = await offer(this.#pack, this.#seed)));
    return page(
      this.#pack.name,
      html`<div class="outfit">
        <p class="subtitle">${this.#pack.blurb}</p>
        ${this.#toBeat()}
        <div class="row">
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
              @input=${(event: Event) => (this.#seed = typed(event))}
              @change=${reseed}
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
          <button
            class="primary"
            data-action="begin"
            @click=${(event: MouseEvent) => event.detail < 2 && attempt(() => this.#begin())}
          >
            Set out
          </button>
        </footer>
      </div>`,
    );
  }

  #toBeat() {
    if (!this.#rival) return nothing;
    const { name, result, carried, deepest } = this.#rival.summary;
    const depth = `${this.#pack.words.ring} ${deepest}`;
    const feat =
      result?.ending === "home"
        ? `came home from ${depth} with ${counted(result.score, "point")}`
        : `reached ${depth} and ${result ? "did not come back" : "is still out"}, carrying ${carried}`;
    return html`<p class="callout">
      <b>A challenge.</b> <bdi>${name}</bdi> ${feat}. You have the same map and the same cards. Once
      you have tried, you can watch their game.
    </p>`;
  }

  #standing() {
    const { seed } = this.#offer;
    const [game] = underWay(this.#pack, seed) ?? [];
    if (game)
      return html`This would be practice: <a href=${fragment({ game })}>carry on your game</a> of
        this seed.`;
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
        ${trackers ? html`<span class="paid">Stamina ${die(trackers.stamina)} Health ${die(trackers.health)}</span>` : nothing}
        <span class="flavour">${text}</span>${tags(effects)}
      </label>`;
    return html`<fieldset class="choices">
      <legend>${legend}</legend>
      ${choices.map(tile)}
    </fieldset>`;
  }

  async #begin(): Promise<void> {
    const { id, edition } = this.#pack;
    const { seed, backgrounds, contracts, talents, difficulties } = await offer(
      this.#pack,
      this.#seed,
    );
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
    const rival = this.#rival && { save: this.#rival.save, summary: this.#rival.summary };
    go(fragment({ game: addGame(played, rival) }), true);
  }
}
