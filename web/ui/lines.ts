/** What happened, a line at a time. */
import { html, nothing } from "lit-html";
import type { Line } from "../engine/types.ts";
import { die, rolled } from "./dice.ts";
import { portrait } from "./plate.ts";

/** `inFull` adds what each roll cost. */
export const lines = (some: Line[], inFull = false) =>
  some.length
    ? html`<ul class="lines">
        ${some.map((each) => line(each, inFull))}
      </ul>`
    : nothing;

function line(told: Line, inFull: boolean) {
  const { kind, prose, tone, fresh, ended, roll, paid, spare, dice, text, likeness } = told;
  return html`<li
    class="${kind} ${tone} ${prose ? "prose" : ""} ${fresh ? "fresh" : ""} ${ended ? "ended" : ""}"
  >
    ${dice ? html`<span class="thrown" aria-hidden="true">${dice.map(die)}</span>` : nothing}
    ${likeness ? portrait(likeness) : nothing} ${inFull && paid ? html`<p>${paid}</p>` : nothing}
    ${roll ? rolled(roll, spare) : text}
  </li>`;
}
