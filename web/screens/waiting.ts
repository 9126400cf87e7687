/** What is shown until Python answers. */

import { html } from "lit-html";
import { readiness } from "../features/readiness.ts";
import type { Screen } from "../shell/screen.ts";
import { frame, gameName } from "../site.ts";
import { glyph } from "../ui/glyph.ts";

/** What a link is, by the first word of its address. */
const LINKS = new Map(
  Object.entries({
    rescue: "A friend is lost, and asks you to go in after them.",
    challenge: "A friend has played this map, and challenges you to do better.",
    watch: "You have been sent a game to watch, step by step.",
    continue: "You have been sent a game to carry on.",
    answer: "Word has come back from someone who went in after you.",
    parcel: "You have been sent an expedition that someone has written.",
    pack: "You have been sent an expedition.",
    daily: "This is the daily: one map, for everyone.",
  }),
);

const LESSON = html`<ol class="primer">
  <li>Walk in, a step an hour. The deeper a find, the more it scores.</li>
  <li>Bid Stamina to help your rolls. The longer you stay, the faster the place changes you.</li>
  <li>Turn back in time. Only what you carry out counts.</li>
</ol>`;

export function waitingScreen(address: string): Screen {
  const [word = "", code] = address.split(/[=&]/);
  const link = LINKS.get(word.toLowerCase());
  const table =
    word === "table" && code && "You have been sent a table: a party, with its dice and trackers.";
  return {
    title: "",
    draw: () =>
      html`<div class="poster">
        ${glyph("gate")}
        <h1>${gameName}</h1>
        <p><b>${link || table || ""}</b></p>
        ${link ? LESSON : ""} ${readiness()}
      </div>`,
  };
}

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
