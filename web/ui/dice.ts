/** Dice, and the rolls made with them. */
import { html, nothing, svg } from "lit-html";
import type { Roll } from "../engine/types.ts";
import { signed } from "./words.ts";

/** Each face's pips, as places on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function die(face: number) {
  const pips = [...(PIPS[face - 1] ?? "")].map(Number);
  return html`<svg class="die" viewBox="0 0 40 40" role="img" aria-label=${face}>
    <rect x="1.5" y="1.5" width="37" height="37" rx="7" />
    ${pips.map((at) => svg`<circle cx=${11 + (at % 3) * 9} cy=${11 + Math.floor(at / 3) * 9} r="3.4"/>`)}
  </svg>`;
}

/** A d20 of the opposition's. */
function eye(face: number) {
  return html`<svg class="eye" viewBox="0 0 62 40" role="img" aria-label="an Eye of ${face}">
    <path d="M1 21Q31-10 61 21Q31 50 1 21zM13 11L9 5M22 6L20 1M40 6l2-5M49 11l4-6" />
    <circle cx="31" cy="20.5" r="13.5" />
    <text translate="no" x="31" y="26">${face}</text>
  </svg>`;
}

/** The dice, the sum, and what it came to. */
export function rolled({ dice, bonus, total, eyes, rating, name, outcome }: Roll, spare = 0) {
  return html`<span class="roll" data-outcome=${outcome}>
    ${spare ? html`<s class="thrown spare" title="The lowest of three does not count">${die(spare)}</s>` : nothing}
    <span class="thrown">${dice.map(die)}</span>
    ${bonus ? html`<span class="bonus">${signed(bonus)}</span>` : nothing}
    <span class="total">= <b>${total}</b> against</span>
    ${eyes ? html`<span class="thrown">${eyes.map(eye)}</span>` : html`<b class="total">${rating}</b>`}
    <strong class="verdict">${name}</strong>
  </span>`;
}
