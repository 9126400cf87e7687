import { html } from "lit-html";
import { python } from "../engine/bridge.ts";
import { offline } from "./offline.ts";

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
