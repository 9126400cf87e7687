/** The first screen. It works before Python has started. */
import { html, nothing } from "lit-html";
import { today } from "../app/files.ts";
import { fragment } from "../app/navigation.ts";
import type { Screen } from "../app/shell.ts";
import { currentTheme, wear } from "../app/theme.ts";
import type { PackInfo } from "../core/types.ts";
import { glyph } from "../parts/glyph.ts";
import { pasteBox } from "../parts/paste-box.ts";
import { plate } from "../parts/plate.ts";
import { capital } from "../parts/words.ts";
import { games, newestFirst } from "../store/games.ts";
import { offeredPacks } from "../store/packs.ts";
import { readiness } from "./waiting.ts";

const FRONTISPIECE = {
  id: "frontispiece",
  name: "a flowering vine",
  ring: 4,
  art: {
    habit: ["vine"],
    leaf: ["cordate"],
    arrangement: ["alternate"],
    veins: ["palmate"],
    flower: ["trumpet"],
    fruit: ["lantern"],
    feature: ["tendrils", "moths"],
    tint: ["pink"],
  },
};

export function titleScreen(): Screen {
  const packs = offeredPacks();
  const [id, latest] = newestFirst(games.all()).find(([, { summary }]) => !summary.result) ?? [];
  const damaged = games.damaged().length;
  wear(undefined);
  const carryOn =
    id && latest
      ? html`<a class="button primary" href=${fragment({ game: id })}>
          Carry on: ${latest.summary.packName}, turn ${latest.summary.turn}</a
        >`
      : nothing;
  return {
    title: "",
    draw: () =>
      html`<div class="title">
        <div class="frontispiece">${plate(FRONTISPIECE)}</div>
        <header>
          <h1>Understory</h1>
          <p class="subtitle">Every step in must be walked back out.</p>
        </header>
        <div class="ways-in">
          ${carryOn}
          ${
            damaged
              ? html`<p class="notice alert" role="alert">
                  <span
                    >A saved game is damaged. It is kept under
                    <a href="#games">Saved games</a>.</span
                  >
                </p>`
              : nothing
          }
          <ul class="expeditions">
            ${packs.map(expedition)}
          </ul>
          <nav aria-label="More">
            <a href="#table">The Table</a>
            <a href="#games">Saved games</a>
            <a href="#collection">${capital(packs[0]?.words.collection ?? "collection")}</a>
            <a href="#rules">Rules</a>
            <a href="#packs">Your own packs</a>
            <a href="#settings">Settings</a>
          </nav>
          ${pasteBox()}
          <footer>
            ${readiness()}
            <p>
              Unofficial. SHX is by Exeunt Press; the Eyes are from
              <i>Exterminis: Reign of Destruction</i>.
            </p>
          </footer>
        </div>
      </div>`,
  };
}

function expedition({ id, name, blurb, palette, glyphs }: PackInfo) {
  const colours = Object.entries(palette[currentTheme()] ?? {});
  return html`<li
    class="tinted"
    .style=${colours.map(([key, colour]) => `--${key}: ${colour}`).join(";")}
  >
    ${glyph(glyphs[0] ?? "gate")}
    <h2><a href=${fragment({ pack: id })}>${name}</a></h2>
    <p>${blurb}</p>
    <a
      class="daily"
      href=${fragment({ pack: id, seed: today() })}
      aria-label="Today’s seed: ${name}"
      >Today’s seed</a
    >
  </li>`;
}
