/** The frame of every screen that is read from top to bottom. */
import { html, nothing, type TemplateResult } from "lit-html";
import { gameName } from "../site.ts";

export const homeLink = html`<a href="#">${gameName}</a>`;

/** Leads to the game or the table that this screen was opened from, if it was. */
export function backLink(asked: URLSearchParams): TemplateResult {
  const back = asked.get("back") ?? "";
  const place = /^(?:sitting|table)\b/.test(back) ? "table" : back.startsWith("game=") && "game";
  return place ? html`<a href="#${back}">Back to the ${place}</a>` : homeLink;
}

export const page = (heading: string, body: TemplateResult, back: TemplateResult = homeLink) =>
  html`<div class="leaf">
    <nav class="back" aria-label="Back">${back}</nav>
    <h1>${heading}</h1>
    ${body}
  </div>`;

/** A list under its heading, unless it is empty. */
export const shelved = (heading: string, rows: unknown[]) =>
  rows.length
    ? html`<h2>${heading}</h2>
        <ul class="shelf">
          ${rows}
        </ul>`
    : nothing;
