/** What is shown until Python answers. */
import { html } from "lit-html";
import { offline } from "../app/offline.ts";
import type { Screen } from "../app/shell.ts";
import { python } from "../core/bridge.ts";
import { glyph } from "../parts/glyph.ts";
import { frame } from "../site.ts";

/** How far the start has got, and after that, whether the game will work offline. */
export function readiness() {
  if (python.state === "error") return html`<p class="readiness">The game could not start.</p>`;
  if (python.state === "ready") {
    return html`<p class="readiness">${offline.ready ? "Ready to play offline." : "Ready."}</p>`;
  }
  const percent = Math.floor(python.downloaded * 100);
  return html`<label class="readiness">
    ${percent < 100 ? `Fetching the game: ${percent}%` : "Starting…"}
    <progress max="100" value=${percent}></progress>
  </label>`;
}

export const waitingScreen = (): Screen => ({
  title: "",
  draw: () =>
    html`<div class="poster">
      ${glyph("gate")}
      <h1>Understory</h1>
      ${readiness()}
    </div>`,
});

/** An embed shows this, and fetches nothing more, until it is wanted. */
export const posterScreen = (begin: () => void): Screen => ({
  title: "",
  draw: () =>
    html`<div class="poster">
      ${glyph("gate")}
      <h1>Understory</h1>
      <p>
        ${frame.tableOnly ? "Dice and trackers for SHX and the Eyes." : "Every step in must be walked back out."}
      </p>
      <button class="primary" @click=${{ handleEvent: begin, once: true }}>
        ${frame.tableOnly ? "Open the Table" : "Play"}
      </button>
    </div>`,
});
