/** The frame of every screen that is read from top to bottom. */
import { html, type TemplateResult } from "lit-html";

export const homeLink = html`<a href="#">Understory</a>`;

export const page = (heading: string, body: TemplateResult, back: TemplateResult = homeLink) =>
  html`<div class="leaf">
    <nav class="back" aria-label="Back">${back}</nav>
    <h1>${heading}</h1>
    ${body}
  </div>`;
