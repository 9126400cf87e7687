/** For an author: why a card or an option is open, or is not. */
import { html, nothing } from "lit-html";
import type { Verdict } from "../engine/types.ts";
import { tags } from "./tags.ts";

export const verdicts = (some: Verdict[]) =>
  some.length
    ? html`<ul class="verdicts">
        ${some.map(verdict)}
      </ul>`
    : nothing;

function verdict({ about, open, reasons }: Verdict) {
  const why = reasons.length ? reasons : [{ text: "it asks for nothing", holds: true }];
  return html`<li>
    <b>${about}: ${open ? "open" : "shut"}.</b>
    ${tags(why.map(({ text, holds }) => ({ text, tone: holds ? "good" : "bad" })))}
  </li>`;
}
