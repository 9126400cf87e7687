import { html, nothing } from "lit-html";
import type { Letter } from "../engine/types.ts";

export const letter = ({ name, paragraphs, signed, task, opens }: Letter) =>
  html`<article class="letter">
    <h2>${name}</h2>
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
    <p class="signed">${signed}</p>
    ${
      task || opens.length
        ? html`<footer>
            ${task ? html`<p><b>Next:</b> ${task}</p>` : nothing}
            ${opens.length ? html`<p><b>Now open:</b> ${opens.join("; ")}.</p>` : nothing}
          </footer>`
        : nothing
    }
  </article>`;
