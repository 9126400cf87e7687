/** The present card, and what has come of it. */
import { html, nothing } from "lit-html";
import type { Card, PackInfo, View } from "../core/types.ts";
import { glyph } from "./glyph.ts";
import { lines } from "./lines.ts";
import { hasPlate, plate } from "./plate.ts";
import { capital, counted } from "./words.ts";

/** With `sketch`, a discovery can be drawn by hand. */
export function presentCard(view: View, pack: PackInfo, sketch?: (card: Card) => unknown) {
  const { card, ring } = view;
  const here = view.map.sites.find(({ id }) => id === view.map.here);
  const region = ring ? `${capital(pack.words.ring)} ${ring}, ${pack.rings[ring - 1]}` : pack.name;
  return html`<article class="card">
    ${card && (card.discovery || hasPlate(card)) ? specimen(card, sketch) : glyph(here?.glyph ?? "")}
    <p class="where">${ring ? `${view.place} · ${region}` : region}</p>
    <h2>${card?.name ?? view.place}</h2>
    ${card ? cardWords(card) : html`<p>${view.opening}</p>`}
    ${lines(view.lines)}
  </article>`;
}

export const cardWords = ({ subtitle, discovery, points, text }: Card) =>
  html`
    <p class="subtitle">${subtitle}
      ${discovery && points !== undefined ? html`<b class="good">+${counted(points, "point")}</b>` : nothing}
    </p>
    <p>${text}</p>`;

function specimen(card: Card, sketch?: (card: Card) => unknown) {
  const drawn = hasPlate(card) ? plate(card) : nothing;
  if (!sketch || !card.discovery) return html`<div class="specimen">${drawn}</div>`;
  return html`<button class="specimen" @click=${() => sketch(card)}>${drawn}<span>Look and sketch</span></button>`;
}
