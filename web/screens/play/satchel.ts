/** Taking a specimen, and giving one up. */
import { html, nothing } from "lit-html";
import { work } from "../../engine/jobs.ts";
import type { Forecast, Specimen, View, Words } from "../../engine/types.ts";
import type { Survey } from "../../features/survey/survey.ts";
import { fail, redraw } from "../../shell/shell.ts";
import { changing } from "../../ui/form.ts";
import { tags } from "../../ui/tags.ts";
import { capital, one, points, upTo } from "../../ui/words.ts";
import { type Act, actionButton } from "./action-button.ts";

export class Satchel {
  open = false;
  readonly #words: Words;
  readonly #survey: Survey;
  readonly #act: Act;
  /** The way home after each action that gives a specimen up. */
  #after: Record<string, Forecast> = {};
  #asking = new AbortController();

  constructor(words: Words, survey: Survey, act: Act, signal: AbortSignal) {
    this.#words = words;
    this.#survey = survey;
    this.#act = act;
    signal.addEventListener("abort", () => this.shut());
  }

  shut(): void {
    this.#asking.abort();
    [this.open, this.#after] = [false, {}];
  }

  /** The specimen at hand, if there is one. */
  offer({ satchel }: View) {
    if (!satchel?.offered) return nothing;
    const { action, name, tags: does } = satchel.offered;
    if (action) {
      const label = html`<kbd>T</kbd><span><b>Take ${name}</b> ${tags(does)}</span>`;
      return actionButton(action, this.#act, label, "option take");
    }
    const swap = (held: Specimen) =>
      held.swap &&
      actionButton(
        held.swap,
        this.#act,
        html`${held.name} <span class="bad">swap, −${held.points}</span>`,
        "chip",
      );
    return html`<div class="take" role="group" aria-label="Swap ${one(this.#words.specimen)}">
      <p><b>${name}</b> ${tags(does)}</p>
      <div class="at-hand"><i>In place of</i>${satchel.held.map(swap)}</div>
    </div>`;
  }

  chip(view: View) {
    const { held = [], places = 0 } = view.satchel ?? {};
    if (!held.length) return nothing;
    return html`<button
      class="chip ${this.open ? "on" : ""}"
      aria-expanded=${this.open}
      aria-controls="satchel"
      @click=${changing(() => (this.open ? this.shut() : this.#show(view).catch(fail)))}
    >
      ${capital(this.#words.satchel)}
      <span class="places" role="img" aria-label="${held.length} of ${places}"
        >${upTo(places).map((place) => html`<i class=${place <= held.length ? "full" : ""}></i>`)}</span
      >
    </button>`;
  }

  contents(view: View) {
    const held = view.satchel?.held ?? [];
    if (!held.length) return nothing;
    return html`<ul id="satchel" class="satchel scroller" ?hidden=${!this.open}>
      ${held.map((specimen) => this.#specimen(view, specimen))}
    </ul>`;
  }

  #specimen(view: View, { name, text, tags: does, points: worth, verb, use, drop }: Specimen) {
    const button = (action: string | null, word: string) =>
      action
        ? actionButton(
            action,
            this.#act,
            html`<b>${word}<span class="unseen"> ${name}</span></b>
              <small>−${points(worth, this.#words)}${this.#change(view, action)}</small>`,
          )
        : nothing;
    return html`<li>
      <p><b>${name}</b> <i class="flavour">${text}</i> ${tags(does)}</p>
      <div class="row">${button(use, verb)}${button(drop, "Drop")}</div>
    </li>`;
  }

  #change(view: View, action: string): string {
    const [now, after] = [this.#survey.wayAt(view), this.#after[action]];
    if (!now || !after || !view.ring) return "";
    if (now.word !== after.word) return `; the way home goes from ${now.word} to ${after.word}`;
    const eased = now.percent === after.percent ? "" : `, ${now.percent}% to ${after.percent}%`;
    return `; the way home stays ${now.word}${eased}`;
  }

  async #show({ actions }: View): Promise<void> {
    [this.open, this.#asking] = [true, new AbortController()];
    this.#after = (await work("satchel", { actions }, this.#asking.signal)) ?? {};
    redraw();
  }
}
