/** The present card, and what has come of it. */
import { html, nothing } from "lit-html";
import type { Card, View, Words } from "../engine/types.ts";
import { glyph } from "./glyph.ts";
import { lines } from "./lines.ts";
import { hasPlate, plate } from "./plate.ts";
import { points } from "./words.ts";

/** With `sketch`, a discovery can be drawn by hand. */
export function presentCard(view: View, words: Words, sketch?: (card: Card) => unknown) {
  const { card } = view;
  const here = view.map.sites.find(({ id }) => id === view.map.here);
  const lead = view.lead.length ? html`<div class="lead">${lines(view.lead)}</div>` : nothing;
  const between = view.ring
    ? "You know this way, and are over it in no time."
    : "You are back where you came in.";
  return html`${lead}
    <article class="card">
      ${card && (card.discovery || hasPlate(card)) ? specimen(card, sketch) : glyph(here?.glyph ?? "")}
      <p class="where">${view.where}</p>
      <h2>${card?.name ?? view.place}</h2>
      ${card ? cardWords(card, words) : html`<p>${view.opening || (view.result ? "" : between)}</p>`}
      ${lines(view.lines)}
    </article>`;
}

export const cardWords = ({ subtitle, discovery, points: scored, text }: Card, words: Words) =>
  html` <p class="subtitle">
      ${subtitle}
      ${discovery && scored !== undefined ? html`<b class="good">+${points(scored, words)}</b>` : nothing}
    </p>
    <p>${text}</p>`;

function specimen(card: Card, sketch?: (card: Card) => unknown) {
  const drawn = hasPlate(card) ? plate(card) : nothing;
  if (!sketch || !card.discovery) return html`<div class="specimen">${drawn}</div>`;
  return html`<button class="specimen" @click=${() => sketch(card)}>
    ${drawn}<span>Look and sketch</span>
  </button>`;
}
