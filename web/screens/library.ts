/** Everything that the player has saved: games, records and tables. */
import { html, nothing } from "lit-html";
import { chosenFiles, download, downloadExport, readText } from "../app/files.ts";
import { fragment } from "../app/navigation.ts";
import { isPersistent } from "../app/saving.ts";
import { attempt, closeDialog, openDialog, redraw, type Screen } from "../app/shell.ts";
import { wear } from "../app/theme.ts";
import { ask } from "../core/bridge.ts";
import { page } from "../parts/page.ts";
import { openPasted, pasteBox } from "../parts/paste-box.ts";
import { dated } from "../parts/words.ts";
import {
  counts,
  type GameEntry,
  games,
  newestFirst,
  type TableEntry,
  tables,
} from "../store/games.ts";
import { isShipped, ownPacks } from "../store/packs.ts";
import { dropView } from "../store/views.ts";

type Kept = typeof games | typeof tables | typeof ownPacks;

export async function open(): Promise<Screen> {
  let persistent = true;
  void isPersistent().then((granted) => {
    persistent = granted;
    redraw();
  });
  wear(undefined);
  return { title: "Saved games", draw: () => page("Saved games", library(persistent)) };
}

function library(persistent: boolean) {
  const all = newestFirst(games.all());
  const over = all.filter(([, { summary }]) => summary.result);
  const score = ([, { summary }]: [string, GameEntry]) => summary.result?.score ?? 0;
  const records = over.filter(([, entry]) => counts(entry)).sort((a, b) => score(b) - score(a));
  const importFile = (event: Event) =>
    attempt(async () => {
      for (const file of chosenFiles(event)) await openPasted(await readText(file));
    });
  return html` <p class="row">
      <button @click=${() => attempt(downloadExport)}>Export everything</button>
      <label class="button"
        >Import a file<input class="unseen" type="file" @change=${importFile}
      /></label>
    </p>
    ${persistent ? nothing : html`<p class="callout">This browser has not promised to keep your games, and Safari clears a site after seven days away. Export them now and then.</p>`}
    ${pasteBox()} ${all.length ? nothing : html`<p class="aside">No expeditions yet.</p>`}
    ${section("Under way", all.filter(([, { summary }]) => !summary.result).map(gameRow))}
    ${section("Records", records.map(gameRow))}
    ${section("Practice and branches", over.filter(([, entry]) => !counts(entry)).map(gameRow))}
    ${section("Tables", newestFirst(tables.all()).map(tableRow))}
    ${section(
      "Damaged",
      [games, tables, ownPacks].flatMap((shelf) =>
        shelf.damaged().map((id) => damagedRow(shelf, id)),
      ),
    )}`;
}

const section = (heading: string, rows: unknown[]) =>
  rows.length
    ? html`<h2>${heading}</h2>
        <ul class="shelf">
          ${rows}
        </ul>`
    : nothing;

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
    ${keepOrDelete(games, id, title)}
  </li>`;
}

function tableRow([id, { summary, updated }]: [string, TableEntry]) {
  return html`<li>
    <div>
      <a href=${fragment({ sitting: id })}>${summary.name}</a>
      <small><bdi>${summary.party.join(", ")}</bdi> · ${dated(updated)}</small>
    </div>
    ${keepOrDelete(tables, id, summary.name)}
  </li>`;
}

const damagedRow = (shelf: Kept, id: string) =>
  html`<li>
    <div>This cannot be read, and is kept as it is. <small>${shelf.key(id)}</small></div>
    ${keepOrDelete(shelf, id, shelf.key(id))}
  </li>`;

function keepOrDelete(shelf: Kept, id: string, title: string) {
  const keep = () =>
    attempt(async () => download(`understory-${id}.json`, await asFile(shelf, id)));
  const remove = () => {
    shelf.remove(id);
    dropView(id);
    closeDialog();
  };
  const confirm = () =>
    html`<p>${title}</p>
      <p class="row">
        <button @click=${remove}>Delete it for good</button
        ><button class="primary" @click=${closeDialog}>Keep it</button>
      </p>`;
  return html` <button class="plain" aria-label="Download: ${title}" @click=${keep}>
      Download
    </button>
    <button
      class="plain"
      aria-label="Delete: ${title}"
      @click=${() => openDialog("Delete this?", confirm)}
    >
      Delete
    </button>`;
}

/** A save, with its pack if that is not built in. What cannot be read is given as it is. */
async function asFile(shelf: Kept, id: string): Promise<string> {
  const entry = shelf.get(id);
  if (!entry || !("save" in entry)) return shelf.raw(id) ?? "";
  const { save, summary } = entry;
  if (!("pack" in summary) || isShipped({ id: summary.pack, edition: summary.edition }))
    return save;
  return ask("game.open", { text: save }).then(
    () => ask("game.save", { carry_pack: true }),
    () => save,
  );
}
