/** An expedition laid out on the screen, whether it is played or watched. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Card, PackInfo, View } from "../engine/types.ts";
import { keyed } from "../shell/keyed.ts";
import { openDialog, redraw } from "../shell/shell.ts";
import { bar, barButton, icon } from "../ui/bar.ts";
import { cardPicture, presentCard, stamp } from "../ui/card.ts";
import { kitInBrief, wholeKit } from "../ui/kit.ts";
import { momentsOf } from "../ui/moments.ts";
import { portrait } from "../ui/plate.ts";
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
  /** Stands in the bar, between the kit and the menu. */
  button?: unknown;
  walk?(action: string): void;
  sketch?(card: Card): unknown;
}

/** Where the picture has an easel of its own: on a laptop, or an upright tablet. */
const spread = matchMedia(
  "(min-width: 66rem) and (min-height: 34rem), (min-width: 44rem) and (min-height: 56rem)",
);
spread.addEventListener("change", redraw);

export function board({ view, pack, survey, ...slots }: Board) {
  const picture = cardPicture(view, slots.sketch);
  const moments = momentsOf(view).join(" ");
  const kit = () => openDialog("Kit and log", () => wholeKit(view, pack.words));
  const menu = () => openDialog(pack.name, slots.menu);
  const buttons = html`${barButton(portrait(view.surveyor), "Kit", kit)}${slots.button ?? nothing}
  ${barButton(icon("menu"), "Menu", menu)}`;
  const easel = () =>
    html`<div class="easel">
        ${view.result ? html`<div class="specimen">${portrait(view.surveyor)}</div>` : [picture, stamp(view)]}
      </div>
      <aside class="scroller" tabindex="0" aria-label="Kit and log">
        ${kitInBrief(view, pack.words)}
      </aside>`;
  return html`<div
    class="board ${survey.enlarged ? "enlarged" : ""} ${spread.matches ? "spread-out" : ""}"
    data-phase=${view.phase}
    data-actions=${view.actions}
    data-moments=${moments}
    .style=${`--x: ${view.trackers.x}`}
  >
    ${bar(view, pack, buttons)} ${survey.draw(view, slots.walk)} ${slots.hint ?? nothing}
    <section class="notebook" aria-label="Notebook">
      ${keyed(
        `${view.turn}/${view.hour}/${view.map.here}/${view.card?.id}/${view.lead.length}`,
        html`<div class="reading scroller" tabindex="0" role="group" aria-label="The card">
          <div>
            ${presentCard(view, pack.words, spread.matches ? nothing : picture)}
            ${slots.afterword ?? nothing}
          </div>
        </div>`,
      )}
      <div class="controls">${slots.controls}</div>
    </section>
    ${spread.matches ? easel() : nothing}
    ${moments ? keyed(view.actions, html`<div class="flourish"></div>`) : nothing}
  </div>`;
}

/** Bring what has just happened into sight, without scrolling any page around the card. */
export function revealNews(): void {
  const reading = document.querySelector(".reading");
  const news = reading?.querySelector(".ending") ?? reading?.querySelector(".fresh");
  if (!reading || !(news instanceof HTMLElement)) return;
  reading.scrollTop = news.offsetTop - Number.parseFloat(getComputedStyle(news).scrollMarginTop);
}
