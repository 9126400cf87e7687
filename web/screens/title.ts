/** The first screen. It works before Python has started. */

import { html, nothing } from "lit-html";
import { ask, start } from "../engine/bridge.ts";
import { whole } from "../engine/fetching.ts";
import { painted } from "../engine/jobs.ts";
import type { Billed } from "../engine/types.ts";
import { isHomeScreenApp } from "../features/device.ts";
import { pasteBox } from "../features/paste-box.ts";
import { readiness } from "../features/readiness.ts";
import { onNewDay, today } from "../shell/days.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen } from "../shell/screen.ts";
import { redraw } from "../shell/shell.ts";
import { currentTheme } from "../shell/theme.ts";
import { gameName, site, soleGame } from "../site.ts";
import { type GameEntry, games, newestFirst } from "../store/games.ts";
import { found, progress } from "../store/lists.ts";
import { hear } from "../store/news.ts";
import { addressOf, isOnSite, offeredPacks } from "../store/packs.ts";
import { allEntries, tasks } from "../store/progress.ts";
import { damagedKeys } from "../store/shelf.ts";
import { glyph } from "../ui/glyph.ts";
import { landscape, plate } from "../ui/plate.ts";
import { byline, capital } from "../ui/words.ts";

const HAS_DAILY = Object.keys(site.dailies).length > 0;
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
  let [own, bill]: [Own, Billed | undefined] = [whatIsOwn(), undefined];
  const refresh = () => {
    own = whatIsOwn();
    redraw();
  };
  // What only Python can say is added once it has started. The screens that it leads to report faults.
  const catchUp = async () => {
    refresh();
    if (!own.hasFinished) return;
    await start();
    await (await whole(import("../features/progress.ts"))).refreshTasks();
    const [date, schedule] = [today(), site.dailies];
    if (HAS_DAILY) bill = await ask("daily.bill", { date, schedule, entries: allEntries() });
    if (!signal.aborted) refresh();
  };
  const quietly = () => catchUp().catch(() => {});
  hear("elsewhere", refresh, signal);
  hear("imported", quietly, signal);
  onNewDay(quietly, signal);
  void painted().then(quietly);
  return {
    title: "",
    pack: soleGame,
    draw: () =>
      html`<div class="title">
        <div class="frontispiece">${soleGame ? landscape(soleGame) : plate(FRONTISPIECE)}</div>
        <header>
          <h1>${gameName}</h1>
          <p class="subtitle">
            ${(soleGame && byline(soleGame)) || "Every step in must be walked back out."}
          </p>
        </header>
        <div class="ways-in">
          ${own.saved}
          <ul class="expeditions">
            ${own.hasFinished && HAS_DAILY ? daily(bill) : nothing}
            ${own.packs.map((pack, index) => expedition(pack, own.isNew && index === own.first))}
          </ul>
          <nav aria-label="More">
            <a href="#table">The Table</a>
            <a href="#games">Saved games</a>
            ${own.isNew ? nothing : html`<a href="#collection">${capital(own.packs[0]?.words.collection ?? "collection")}</a>`}
            <a href="#rules">Rules</a>
            <a href="#packs">Your own packs</a>
            <a href="#settings">Settings</a>
          </nav>
          ${pasteBox()}
          <footer>
            ${readiness()}
            <p>
              ${soleGame ? "Made with Understory." : "Unofficial."} SHX is by Exeunt Press; the Eyes
              are from
              <i>Exterminis: Reign of Destruction</i>.
            </p>
          </footer>
        </div>
      </div>`,
  };
}

type Own = ReturnType<typeof whatIsOwn>;

function whatIsOwn() {
  const offered = offeredPacks();
  const all = newestFirst(games.all());
  const hasFinished = progress.ids().length > 0 || all.some(([, { summary }]) => summary.result);
  return {
    packs: offered.map((pack) => ({ ...pack, next: tasks.get(pack.id) })),
    saved: whatIsSaved(all),
    /** One who was sent a pack has come for that. */
    first: Math.max(
      0,
      offered.findLastIndex((pack) => !isOnSite(pack)),
    ),
    hasFinished,
    isNew: !hasFinished && !all.length && !found.ids().length,
  };
}

function whatIsSaved(all: [string, GameEntry][]) {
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

function daily(bill: Billed | undefined) {
  const name = site.packs.find(({ id, shipped }) => shipped && id === bill?.pack)?.name;
  const result = bill?.tried?.home ? `You got home with ${bill.tried.score}` : "You were lost";
  return html`<li class="daily">
    ${glyph("bell")}
    <h2><a href="#daily">${bill ? `Daily ${bill.day}` : "Daily"}</a></h2>
    <p>
      ${bill?.tried ? `${result}. Another comes at midnight.` : `${name ?? "One map"} today, for everyone, with a twist.`}
    </p>
  </li>`;
}

function expedition(
  { id, edition, name, author, blurb, palette, glyphs, next }: Own["packs"][number],
  first: boolean,
) {
  const colours = Object.entries(palette[currentTheme()] ?? {});
  return html`<li
    class="tinted ${first ? "first" : ""}"
    .style=${colours.map(([key, colour]) => `--${key}: ${colour}`).join(";")}
  >
    ${glyph(glyphs[0] ?? "gate")}
    <h2><a href=${fragment(addressOf({ id, edition }))}>${name}</a></h2>
    <p>
      ${next?.task ? html`<b>Next:</b> ${next.task}` : `${blurb} ${soleGame ? "" : byline({ author })}`}
    </p>
    ${first ? html`<span class="beside button primary">Start here</span>` : nothing}
    ${next?.letters ? html`<a class="beside" href=${fragment({ letters: id })} aria-label="Letters: ${name}">Letters</a>` : nothing}
  </li>`;
}
