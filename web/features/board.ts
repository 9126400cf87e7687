/** An expedition laid out on the screen, whether it is played or watched. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Card, PackInfo, View } from "../engine/types.ts";
import { keyed } from "../shell/keyed.ts";
import { openDialog } from "../shell/shell.ts";
import { presentCard } from "../ui/card.ts";
import { clock } from "../ui/clock.ts";
import { kit, log } from "../ui/kit.ts";
import { trackers } from "../ui/trackers.ts";
import { capital } from "../ui/words.ts";
import type { Survey } from "./survey/survey.ts";

export interface Board {
  view: View;
  pack: PackInfo;
  survey: Survey;
  menu(): TemplateResult;
  /** Pinned beneath the card. */
  controls: TemplateResult;
  /** Follows the card. */
  afterword?: unknown;
  hint?: unknown;
  walk?(action: string): void;
  sketch?(card: Card): unknown;
  keys?(event: KeyboardEvent): void;
}

export function board({ view, pack, survey, ...slots }: Board) {
  const belongings = () => html`<div class="kit">${kit(view, pack.words)}${log(view)}</div>`;
  return html`<div
    class="board ${survey.enlarged ? "enlarged" : ""}"
    data-phase=${view.phase}
    data-actions=${view.actions}
    .style=${`--x: ${view.trackers.x}`}
    @keydown=${slots.keys}
  >
    <header class="bar">
      <h1>${pack.name}</h1>
      ${trackers(view.trackers, pack.words)}
      <dl class="facts">
        ${view.marks.map((mark) => (mark.segments ? clock(mark, mark.segments) : nothing))}
        <div>
          <dt>${capital(pack.words.hour)}</dt>
          <dd>${view.hour}</dd>
        </div>
        <div>
          <dt>Risk</dt>
          <dd>${view.risk || "–"}</dd>
        </div>
        <div>
          <dt>${capital(pack.words.points)}</dt>
          <dd>${view.carried}</dd>
        </div>
      </dl>
      <nav aria-label="Game">
        <button class="plain no-aside" @click=${() => openDialog("Kit and log", belongings)}>
          Kit
        </button>
        <button class="plain" @click=${() => openDialog(pack.name, slots.menu)}>Menu</button>
      </nav>
    </header>
    ${survey.draw(view, slots.walk)} ${slots.hint ?? nothing}
    <section class="notebook" aria-label="Notebook">
      ${keyed(
        `${view.turn}/${view.hour}/${view.map.here}/${view.card?.id}/${view.lead.length}`,
        html`<div class="reading" tabindex="0" role="group" aria-label="The card">
          ${presentCard(view, pack.words, slots.sketch)}${slots.afterword ?? nothing}
        </div>`,
      )}
      <div class="controls">${slots.controls}</div>
    </section>
    <aside tabindex="0" aria-label="Kit and log">${belongings()}</aside>
  </div>`;
}

/** Bring what has just happened into sight, without scrolling any page around the card. */
export function revealNews(): void {
  const reading = document.querySelector(".reading");
  const news = reading?.querySelector(".fresh");
  if (!reading || !(news instanceof HTMLElement)) return;
  reading.scrollTop = news.offsetTop - Number.parseFloat(getComputedStyle(news).scrollMarginTop);
}
