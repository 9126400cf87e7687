/** Everything that the player has saved: games, records and tables. */

import { html, nothing } from "lit-html";
import { ask, python } from "../engine/bridge.ts";
import { Refusal } from "../engine/refusal.ts";
import { downloadExport } from "../features/export.ts";
import { openFiles } from "../features/opening.ts";
import { pasteBox } from "../features/paste-box.ts";
import { recordFinished } from "../features/progress.ts";
import { isPersistent } from "../features/saving.ts";
import { chosenFiles, download } from "../shell/files.ts";
import { withPaths } from "../shell/given-files.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { attempt, redraw } from "../shell/shell.ts";
import { firstKey } from "../store/damaged.ts";
import { deleteGame } from "../store/deleted.ts";
import {
  counts,
  type GameEntry,
  games,
  newestFirst,
  type TableEntry,
  tables,
} from "../store/games.ts";
import { hear } from "../store/news.ts";
import { isShipped } from "../store/packs.ts";
import { damagedKeys } from "../store/shelf.ts";
import { isUnsaved, read, remove } from "../store/storage.ts";
import { confirm } from "../ui/confirm.ts";
import { backLink, page, shelved } from "../ui/page.ts";
import { counted, dated } from "../ui/words.ts";

export async function open({ asked, signal }: Visit): Promise<Screen> {
  let persistent = true;
  void isPersistent().then((granted) => {
    persistent = granted;
    redraw();
  });
  hear("elsewhere", redraw, signal);
  return {
    title: "Saved games",
    draw: () => page("Saved games", library(persistent), backLink(asked)),
  };
}

function library(persistent: boolean) {
  const all = newestFirst(games.all());
  const over = all.filter(([, { summary }]) => summary.result);
  const score = ([, { summary }]: [string, GameEntry]) => summary.result?.score ?? 0;
  const records = over.filter(([, entry]) => counts(entry)).sort((a, b) => score(b) - score(a));
  const importFile = (event: Event) => attempt(() => openFiles(withPaths(chosenFiles(event))));
  return html` <p class="row">
      <button @click=${() => attempt(downloadExport)}>Export everything</button>
      <label class="button"
        >Import a file<input class="unseen" type="file" @change=${importFile}
      /></label>
    </p>
    ${persistent ? nothing : html`<p class="callout">This browser has not promised to keep your games, and Safari clears a site after seven days away. Export them now and then.</p>`}
    ${pasteBox()} ${all.length ? nothing : html`<p class="aside">No expeditions yet.</p>`}
    ${shelved("Under way", all.filter(([, { summary }]) => !summary.result).map(gameRow))}
    ${records.length ? html`<h2>Records</h2>` : nothing} ${byLevel(records)}
    ${shelved("Practice and branches", over.filter(([, entry]) => !counts(entry)).map(gameRow))}
    ${shelved("Tables", newestFirst(tables.all()).map(tableRow))}
    ${shelved("Damaged", damagedKeys().map(damagedRow))}`;
}

/** Scores in one pack, or at one level, say nothing of another's. */
function byLevel(records: [string, GameEntry][]) {
  const level = ([, { summary }]: [string, GameEntry]) =>
    `${summary.packName}, ${summary.difficultyName}`;
  return [...new Set(records.map(level))]
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map(
      (name) =>
        html`<h3>${name}</h3>
          <ul class="shelf">
            ${records.filter((record) => level(record) === name).map(gameRow)}
          </ul>`,
    );
}

function gameRow([id, { summary, updated, practice }]: [string, GameEntry]) {
  const { packName, name, seed, difficultyName, turn, carried, result, branch } = summary;
  const standing = result ? `${result.name}, ${result.score} points` : `carrying ${carried}`;
  const title = `${packName}, turn ${turn}: ${standing}`;
  return html`<li>
    <div>
      <a href=${fragment({ game: id })}>${title}</a>
      <small
        ><bdi>${name}</bdi> · seed <bdi>${seed}</bdi> ·
        ${difficultyName}${branch ? " · branch" : practice ? " · practice" : ""} ·
        ${dated(updated)}</small
      >
    </div>
    ${keepOrDelete(
      games.key(id),
      title,
      () => gameFile(id),
      () => recordBeforeDeleting().then(() => deleteGame(id)),
    )}
  </li>`;
}

/** Room may have to be made when Python cannot start. */
const recordBeforeDeleting = async () => python.state === "error" || recordFinished();

function tableRow([id, { summary, updated }]: [string, TableEntry]) {
  return html`<li>
    <div>
      <a href=${fragment({ sitting: id })}>${summary.name}</a>
      <small
        ><bdi>${summary.party.join(", ")}</bdi> · ${counted(summary.moves, "move")} ·
        ${dated(updated)}</small
      >
      ${summary.last ? html`<small>Last: ${summary.last}</small>` : nothing}
    </div>
    ${keepOrDelete(tables.key(id), summary.name, () => tables.get(id)?.save)}
  </li>`;
}

const KINDS: Record<string, string> = {
  game: "A saved game",
  table: "A table",
  pack: "One of your own packs",
  rival: "A challenger’s game",
  found: "A list of what you have found",
  tried: "A list of the seeds that you have played",
  progress: "Your progress in an expedition",
  task: "A note of what to try next",
  sketch: "A sketch",
  draft: "A pack from the workshop",
  settings: "Your settings",
};

function damagedRow(key: string) {
  const what = KINDS[firstKey(key).split(":")[0] ?? ""] ?? "An entry";
  return html`<li>
    <div>${what} cannot be read, and is kept as it is. <small>${firstKey(key)}</small></div>
    ${keepOrDelete(key, firstKey(key), () => read(key))}
  </li>`;
}

function keepOrDelete(
  key: string,
  title: string,
  file: () => Promise<string | undefined> | string | undefined,
  discard: () => unknown = () => remove(key),
) {
  const keep = async () => {
    const text = await file();
    if (text === undefined) throw new Refusal("This has been deleted in another tab.");
    download(`understory-${key.split(":").at(-1)}.json`, text);
  };
  const question = { title: "Delete this?", text: title, yes: "Delete it for good" };
  return html`${isUnsaved(key) ? html`<b class="bad">Not saved yet</b>` : nothing}
    <button class="plain" aria-label="Download: ${title}" @click=${() => attempt(keep)}>
      Download
    </button>
    <button class="plain" aria-label="Delete: ${title}" @click=${() => confirm(question, discard)}>
      Delete
    </button>`;
}

/** A save, with its pack if that is not built in, and can be had. */
async function gameFile(id: string): Promise<string | undefined> {
  const { save, summary } = games.get(id) ?? {};
  if (!save || !summary || isShipped({ id: summary.pack, edition: summary.edition })) return save;
  return ask("game.carrying", { text: save }).catch(() => save);
}
