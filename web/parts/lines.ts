/** What happened, a line at a time. */
import { html, nothing } from "lit-html";
import type { Line } from "../core/types.ts";
import { die, rolled } from "./dice.ts";

export const lines = (some: Line[]) =>
  some.length
    ? html`<ul class="lines">
        ${some.map(line)}
      </ul>`
    : nothing;

function line({ kind, tone, fresh, roll, dice, text }: Line) {
  return html`<li class="${kind} ${tone} ${fresh ? "fresh" : ""}">
    ${dice ? html`<span class="thrown" aria-hidden="true">${dice.map(die)}</span>` : nothing}
    ${roll ? rolled(roll) : text}
  </li>`;
}
