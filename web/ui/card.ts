/** The present card, its picture, and what has come of it. */
import { html, nothing } from "lit-html";
import type { Card, View, Words } from "../engine/types.ts";
import { keyed } from "../shell/keyed.ts";
import { lines } from "./lines.ts";
import { news } from "./moments.ts";
import { picture, vignette } from "./plate.ts";
import { points } from "./words.ts";

/** `inset` is its picture, unless that hangs elsewhere. */
export function presentCard(view: View, words: Words, inset: unknown) {
  const { card } = view;
  const lead = view.lead.length ? html`<div class="lead">${lines(view.lead)}</div>` : nothing;
  const between = view.ring
    ? "You know this way, and are over it in no time."
    : "You are back where you came in.";
  return html`${lead}
    <article class="card ${card ? "" : "bare"}">
      <p class="where">${view.where}</p>
      ${inset}
      <h2>${card?.name ?? view.place}</h2>
      ${card ? cardWords(card, words) : html`<p>${view.opening || (view.result ? "" : between)}</p>`}
      ${keyed(view.actions, lines(view.lines))}
    </article>`;
}

export const cardWords = ({ subtitle, discovery, points: scored, text }: Card, words: Words) =>
  html` <p class="subtitle">
      ${subtitle}
      ${discovery && scored !== undefined ? html`<b class="good">+${points(scored, words)}</b>` : nothing}
    </p>
    <p>${text}</p>`;

/** With no card, it is of the place. With `sketch`, a discovery can be drawn by hand. */
export function cardPicture(view: View, sketch?: (card: Card) => unknown) {
  const { card, setting, place, seed, map } = view;
  const drawn = card
    ? picture(card, setting)
    : vignette({ id: `${seed}/${map.here}`, name: place, art: {} }, setting);
  if (!sketch || !card?.discovery) return html`<div class="specimen">${drawn}</div>`;
  return html`<button class="specimen" @click=${() => sketch(card)}>
    ${drawn}<span>Look and sketch</span>
  </button>`;
}

/** The outcome of a roll just made, to be set across the picture. The card's own lines tell it. */
export function stamp(view: View) {
  const roll = news(view).findLast((line) => line.roll)?.roll;
  if (!roll) return nothing;
  const { outcome, name } = roll;
  return keyed(
    view.actions,
    html`<strong class="stamp" data-stamp=${outcome} aria-hidden="true">${name}</strong>`,
  );
}
