/** Stepping and scrubbing through a game: someone else's, or the player's own. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fragment } from "../app/navigation.ts";
import type { Visit } from "../app/router.ts";
import { announce, attempt, redraw, type Screen } from "../app/shell.ts";
import { wear } from "../app/theme.ts";
import { ask } from "../core/bridge.ts";
import type { PackInfo, Summary, View } from "../core/types.ts";
import { outcomes, sum } from "../parts/bids.ts";
import { board, revealNews } from "../parts/board.ts";
import { ending } from "../parts/ending.ts";
import { changing, typed } from "../parts/form.ts";
import { Survey } from "../parts/map/survey.ts";
import { pasteBox } from "../parts/paste-box.ts";
import { preferences } from "../parts/preferences.ts";
import { tags } from "../parts/tags.ts";
import { extend, savedGame, tried } from "../store/games.ts";
import { packInfo } from "../store/packs.ts";
import { playOnFrom, reviewScreen } from "./review/review.ts";

const STEP_MS = 1800;

export async function open(visit: Visit): Promise<Screen> {
  const { asked } = visit;
  const { save, summary, rival } = savedGame(asked.get("replay") ?? asked.get("rival") ?? "");
  if (asked.has("replay")) return watch(save, visit, Number(asked.get("at")) || 0);
  if (!rival || !summary.result)
    throw new Error("A challenger’s game is shown after your own attempt.");
  return watch(rival.save, visit);
}

export async function watch(text: string, visit: Visit, from = 0): Promise<Screen> {
  const { summary } = await ask("game.open", { text });
  extend(tried, summary.pack, [summary.seed]);
  const actions = Math.max(0, Math.floor(from));
  return new Replay(summary, await ask("game.at", { actions }), visit);
}

class Replay implements Screen {
  readonly title: string;
  readonly #summary: Summary;
  readonly #pack: PackInfo;
  readonly #visit: Visit;
  readonly #survey: Survey;
  #view: View;
  #timer: number | undefined;

  constructor(summary: Summary, view: View, visit: Visit) {
    this.title = `Watching ${summary.name}`;
    this.#summary = summary;
    this.#pack = packInfo(summary);
    this.#visit = visit;
    this.#view = view;
    this.#survey = new Survey(this.#pack, visit.signal);
    void this.#survey.update(view);
    visit.signal.addEventListener("abort", () => this.#pause());
    wear(this.#pack);
  }

  draw() {
    const [view, { actions, name, turn, pack, seed, difficulty }] = [this.#view, this.#summary];
    const step = (to: number) => () => {
      this.#pause();
      this.#seek(to);
    };
    const menu = () =>
      html` <div class="row spread">
          <a class="button" href=${fragment({ pack, seed, difficulty })}>Try this seed</a>
          <a class="button" href="#">Title</a>
        </div>
        ${preferences()}${pasteBox()}`;
    const controls = html` <label class="scrub"
        ><span>Watching <bdi>${name}</bdi>: turn ${view.turn} of ${turn}</span>
        <input
          type="range"
          max=${actions}
          .value=${live(String(view.actions))}
          @input=${(event: Event) => step(Number(typed(event)))()}
        />
      </label>
      <div class="row spread">
        <button aria-disabled=${!view.actions} @click=${step(view.actions - 1)}>Back</button>
        <button @click=${changing(() => (this.#timer ? this.#pause() : this.#play()))}>
          ${this.#timer ? "Pause" : "Play"}
        </button>
        <button
          class="primary"
          aria-disabled=${view.actions === actions}
          @click=${step(view.actions + 1)}
        >
          Next
        </button>
      </div>
      <div class="row spread">
        <button class="plain" @click=${this.#review}>Review</button>
        ${view.result ? nothing : html`<button class="plain" @click=${() => playOnFrom(view.actions)}>Play on from here</button>`}
      </div>`;
    const afterword = html`${question(view)}${ending(view, this.#pack)}`;
    return board({ view, pack: this.#pack, survey: this.#survey, menu, controls, afterword });
  }

  #seek(actions: number): void {
    if (actions < 0 || actions > this.#summary.actions) return;
    void attempt(async () => {
      const turn = this.#view.turn;
      const view = await ask("game.at", { actions });
      this.#view = view;
      if (actions === this.#summary.actions) this.#pause();
      void this.#survey.update(view);
      announce([view.card?.name ?? view.place, ...view.lines.map(({ text }) => text)].join(". "));
      redraw();
      if (view.turn === turn) revealNews();
    });
  }

  #play(): void {
    const next = () => this.#seek((this.#view.actions + 1) % (this.#summary.actions + 1));
    this.#timer = setInterval(next, STEP_MS);
    next();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  readonly #review = (): void => {
    const { meanwhile, signal } = this.#visit;
    this.#survey.rest();
    const look = (actions: number) => {
      meanwhile(this);
      this.#seek(actions);
    };
    const back = html`<button class="plain" @click=${() => look(this.#view.actions)}>
      Back to the game
    </button>`;
    this.#pause();
    meanwhile(reviewScreen(this.#summary, signal, back, look));
  };
}

/** What the player was being asked, if it was more than where to walk. */
function question({ challenge, options }: View) {
  const [unbid] = challenge?.bids ?? [];
  if (challenge && unbid) {
    return html`<div class="challenge question">
      <h3 class="asking">${challenge.task} <small>${challenge.skill}, before any bid</small></h3>
      ${outcomes(unbid.odds, unbid.stakes)}${sum(challenge.modifiers, unbid.bonus, challenge.rating)}
    </div>`;
  }
  return html`<div class="question">
    ${options.map((option) => html`<p class="thing"><b>${option.name}</b> ${tags(option.tags)}</p>`)}
  </div>`;
}
