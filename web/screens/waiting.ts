/** What is shown until Python answers. */

import { html } from "lit-html";
import { readiness } from "../features/readiness.ts";
import type { Screen } from "../shell/screen.ts";
import { frame, gameName } from "../site.ts";
import { glyph } from "../ui/glyph.ts";

export const waitingScreen = (): Screen => ({
  title: "",
  draw: () =>
    html`<div class="poster">
      ${glyph("gate")}
      <h1>${gameName}</h1>
      ${readiness()}
    </div>`,
});

/** An embed shows this, and fetches nothing more, until it is wanted. */
export const posterScreen = (begin: () => void): Screen => ({
  title: "",
  draw: () =>
    html`<div class="poster">
      ${glyph("gate")}
      <h1>${gameName}</h1>
      <p>
        ${frame.tableOnly ? "Dice and trackers for SHX and the Eyes." : "Every step in must be walked back out."}
      </p>
      <button class="primary" @click=${{ handleEvent: begin, once: true }}>
        ${frame.tableOnly ? "Open the Table" : "Play"}
      </button>
    </div>`,
});
