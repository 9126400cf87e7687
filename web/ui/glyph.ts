import { html } from "lit-html";
import { GLYPHS } from "../art/glyphs.ts";

/** A map symbol, standing alone. */
export const glyph = (name: string) =>
  html`<svg class="glyph" viewBox="-20 -20 40 40" aria-hidden="true">
    <path d=${GLYPHS[name] ?? ""} />
  </svg>`;
