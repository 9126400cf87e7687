import { html } from "lit-html";
import type { Tag } from "../engine/types.ts";

/** Effects and prospects, each in its tone. */
export const tags = (some: Tag[]) =>
  html`<span class="tags"
    >${some.map(({ text, tone }) => html`<span class=${tone}>${text}</span> `)}</span
  >`;
