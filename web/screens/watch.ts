/** Stepping and scrubbing through a game: someone else's, or the player's own. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ask } from "../engine/bridge.ts";
import type { PackInfo, Summary, View } from "../engine/types.ts";
import { board, revealNews } from "../features/board.ts";
import { playOnFrom } from "../features/branching.ts";
import { pasteBox } from "../features/paste-box.ts";
import { preferences } from "../features/preferences.ts";
import { Survey } from "../features/survey/survey.ts";
import { type Watched, watched } from "../features/watched.ts";
import { fragment, go, rename } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { announce, attempt, redraw } from "../shell/shell.ts";
import { tried } from "../store/lists.ts";
import { addressOf, packInfo } from "../store/packs.ts";
import { ending } from "../ui/ending.ts";
import { changing, typed } from "../ui/form.ts";
import { question } from "../ui/question.ts";

const STEP_MS = 1800;

export async function open({ asked, signal }: Visit): Promise<Screen> {
  const game = watched(asked);
  const { summary } = await ask("game.open", { text: game.text });
  tried.extend(summary.pack, [summary.seed]);
  const actions = Math.max(0, Math.floor(Number(asked.get("at")) || 0));
  const view = await ask("game.at", { actions: Math.min(actions, summary.actions) });
  signal.throwIfAborted();
  return new Replay(game, summary, view, signal);
}

class Replay implements Screen {
  readonly title: string;
  readonly pack: PackInfo;
  readonly #summary: Summary;
  readonly #game: Watched;
  readonly #survey: Survey;
  #view: View;
  #timer: number | undefined;

  constructor(game: Watched, summary: Summary, view: View, signal: AbortSignal) {
    this.title = `Watching ${summary.name}`;
    this.#summary = summary;
    this.pack = packInfo(summary);
    this.#game = game;
    this.#view = view;
    this.#survey = new Survey(this.pack, signal);
    this.#survey.update(view);
    signal.addEventListener("abort", () => this.#pause());
  }

  draw() {
    const [view, { actions, name, turn, seed, difficulty }] = [this.#view, this.#summary];
    const step = (to: number) => () => {
      this.#pause();
      this.#seek(to);
    };
    const menu = () =>
      html` <div class="row spread">
          <a class="button" href=${fragment({ ...addressOf(this.pack), seed, difficulty })}
            >Try this seed</a
          >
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
        <button data-repeats aria-disabled=${!view.actions} @click=${step(view.actions - 1)}>
          Back
        </button>
        <button @click=${changing(() => (this.#timer ? this.#pause() : this.#play()))}>
          ${this.#timer ? "Pause" : "Play"}
        </button>
        <button
          class="primary"
          data-repeats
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
    const afterword = html`${question(view)}${ending(view, this.pack)}`;
    return board({ view, pack: this.pack, survey: this.#survey, menu, controls, afterword });
  }

  #seek(actions: number): void {
    if (actions < 0 || actions > this.#summary.actions) return;
    void attempt(async () => {
      const turn = this.#view.turn;
      const view = await ask("game.at", { actions });
      this.#view = view;
      if (actions === this.#summary.actions) this.#pause();
      this.#survey.update(view);
      const [lead, lines] = [view.lead, view.lines].map((some) => some.map(({ text }) => text));
      announce([lead, view.card?.name ?? view.place, lines].flat().join(". "));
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

  /** It has an address of its own, so that Back returns to this step. */
  readonly #review = (): void => {
    const here = this.#game.at(this.#view.actions);
    rename(here);
    go(`#review&${here.slice(1)}`);
  };
}
