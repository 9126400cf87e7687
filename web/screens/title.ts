/** The first screen. It works before Python has started. */

import { html, nothing } from "lit-html";
import type { PackInfo } from "../engine/types.ts";
import { isHomeScreenApp } from "../features/device.ts";
import { pasteBox } from "../features/paste-box.ts";
import { readiness } from "../features/readiness.ts";
import { today } from "../shell/files.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen } from "../shell/screen.ts";
import { redraw } from "../shell/shell.ts";
import { currentTheme, wear } from "../shell/theme.ts";
import { games, newestFirst } from "../store/games.ts";
import { hear } from "../store/news.ts";
import { offeredPacks } from "../store/packs.ts";
import { damagedKeys } from "../store/shelf.ts";
import { glyph } from "../ui/glyph.ts";
import { plate } from "../ui/plate.ts";
import { capital } from "../ui/words.ts";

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

export function titleScreen(signal: AbortSignal): Screen {
  // It is drawn again and again while Python starts, so storage is read only when it changes.
  let [packs, saved] = [offeredPacks(), whatIsSaved()];
  const refresh = () => {
    [packs, saved] = [offeredPacks(), whatIsSaved()];
    redraw();
  };
  hear("elsewhere", refresh, signal);
  hear("imported", refresh, signal);
  wear(undefined);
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
          ${saved}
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

function whatIsSaved() {
  const all = newestFirst(games.all());
  const [id, latest] = all.find(([, { summary }]) => !summary.result) ?? [];
  const damaged = damagedKeys().length;
  return html`${id && latest ? html`<a class="button primary" href=${fragment({ game: id })}> Carry on: ${latest.summary.packName}, turn ${latest.summary.turn}</a>` : nothing}
  ${
    damaged
      ? html`<p class="notice alert" role="alert">
          <span
            >Something that was saved is damaged. It is kept under
            <a href="#games">Saved games</a>.</span
          >
        </p>`
      : nothing
  }
  ${isHomeScreenApp() && !all.length ? html`<p class="callout">Games that you played in Safari are not in this app. Export them there, and import the file under <a href="#games">Saved games</a>.</p>` : nothing}`;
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
