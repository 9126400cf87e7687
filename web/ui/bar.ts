/** The head of the board: the trackers, the hour and the score, and the ways to all else. */
import { html, nothing } from "lit-html";
import type { PackInfo, View } from "../engine/types.ts";
import { clock } from "./clock.ts";
import { trackers } from "./trackers.ts";
import { capital } from "./words.ts";

/** Each is stroked in the box -20..20, as a map symbol is. */
const ICONS = {
  menu: "M-12-9H12M-12 0H12M-12 9H12",
  sound: "M-14-5h6L0-12V12L-8 5h-6zM6-5Q9 0 6 5M11-10Q17 0 11 10",
  muted: "M-14-5h6L0-12V12L-8 5h-6zM6-5L16 5M16-5L6 5",
};

export const icon = (name: keyof typeof ICONS) =>
  html`<svg class="glyph" viewBox="-20 -20 40 40" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;

/** Its word is shown where there is room, and is always its name. */
export const barButton = (sign: unknown, word: string, press: () => unknown) =>
  html`<button class="plain" @click=${press}>
    <span class="sign" aria-hidden="true">${sign}</span><span class="word">${word}</span>
  </button>`;

export function bar(view: View, { name, words }: PackInfo, buttons: unknown) {
  const fact = (what: string, value: unknown) =>
    html`<div>
      <dt>${capital(what)}</dt>
      <dd translate="no">${value}</dd>
    </div>`;
  return html`<header class="bar">
    <h1>${name}</h1>
    ${trackers(view.trackers, words)}
    <dl class="facts">
      ${view.marks.map((mark) => (mark.segments ? clock(mark, mark.segments) : nothing))}
      ${fact(words.hour, view.hour)}${fact("Risk", view.risk || "–")}
      ${fact(words.points, view.carried)}
    </dl>
    <nav aria-label="Game">${buttons}</nav>
  </header>`;
}
