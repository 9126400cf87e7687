/** Checking and playing a pack of one's own, with nothing installed. */

import { html, nothing } from "lit-html";
import { ask, Ruled } from "../engine/bridge.ts";
import { painted } from "../engine/jobs.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Fault, PackInfo } from "../engine/types.ts";
import { checkSize, chosenFiles, downloadFromSite } from "../shell/files.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { attempt, redraw } from "../shell/shell.ts";
import { wear } from "../shell/theme.ts";
import { offerPack, ownPacks, withdrawPack } from "../store/packs.ts";
import { changing } from "../ui/form.ts";
import { page } from "../ui/page.ts";
import { counted } from "../ui/words.ts";

/** Each file with its path. */
type Given = [string, File][];

const MOST_ENTRIES = 5000;

export async function open({ signal }: Visit): Promise<Screen> {
  let report: unknown = nothing;
  const check = (files: Given | Promise<Given>) =>
    attempt(async () => {
      report = html`<p role="status">Checking…</p>`;
      redraw();
      try {
        report = await checked(await files);
      } catch (error) {
        report = nothing;
        if (!(error instanceof Ruled && error.faults.length)) throw error;
        report = faultList(error.faults);
      }
    });
  const choose = (event: Event) =>
    check(chosenFiles(event).map((file) => [file.webkitRelativePath || file.name, file]));
  const drop = (event: DragEvent) => {
    event.preventDefault();
    if (event.dataTransfer) void check(dropped(event.dataTransfer));
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
  wear(undefined);
  return {
    title: "Your own packs",
    draw: () =>
      page(
        "Your own packs",
        html` <p>
            A pack is a few text files: your places, your finds, your name for X. The starter pack
            is a small one that already plays, with a comment on every part. Unzip it, change it in
            any text editor, and bring it back here.
          </p>
          <p>
            <button @click=${() => attempt(() => downloadFromSite("starter.zip"))}>
              Download the starter pack
            </button>
          </p>
          <div class="drop">
            <p>Drop a folder, a zip or one TOML file here.</p>
            <p class="row">
              <label class="button"
                >Choose files<input class="unseen" type="file" multiple @change=${choose}
              /></label>
              <label class="button"
                >Choose a folder<input class="unseen" type="file" webkitdirectory @change=${choose}
              /></label>
            </p>
          </div>
          ${report}
          <ul class="shelf">
            ${ownPacks.all().map(([, { info, offered }]) => (offered ? packRow(info) : nothing))}
          </ul>`,
      ),
  };
}

async function checked(given: Given) {
  const wanted = given.filter(([path]) => given.length === 1 || /\.toml$/i.test(path));
  checkSize(wanted.reduce((bytes, [, file]) => bytes + file.size, 0));
  const encoded = await Promise.all(wanted.map(async ([path, file]) => [path, await base64(file)]));
  await painted();
  const { info, source, counts, faults } = await ask("packs.files", {
    files: Object.fromEntries(encoded),
  });
  offerPack(info, source);
  if (faults.length) return faultList(faults);
  const contents = Object.entries(counts).flatMap(([name, count]) =>
    count ? `${name} ${count}` : [],
  );
  return html`<p class="callout" role="status">
    <b>${info.name}</b> has no faults: ${contents.join(", ")}.
  </p>`;
}

const faultList = (faults: Fault[]) =>
  html`<div class="faults" role="alert">
    <h2>${counted(faults.length, "fault")}</h2>
    <ul>
      ${faults.map(({ where, message }) => html`<li><b>${where}</b> ${message}</li>`)}
    </ul>
  </div>`;

const packRow = (info: PackInfo) =>
  html`<li>
    <div><b>${info.name}</b><small>${info.blurb}</small></div>
    <a class="button primary" href=${fragment({ pack: info.id })}>Play</a>
    <button
      class="plain"
      aria-label="Remove ${info.name}"
      @click=${changing(() => withdrawPack(info.id))}
    >
      Remove
    </button>
  </li>`;

async function dropped({ items, files }: DataTransfer): Promise<Given> {
  const queue = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // What is dragged out of another program, and not off a disk, has no entry.
  if (!queue.length) return [...files].map((file) => [file.name, file]);
  const given: Given = [];
  for (const entry of queue) {
    if (queue.length > MOST_ENTRIES)
      throw new Refusal(`This holds too many files: the most is ${MOST_ENTRIES}.`);
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) =>
        (entry as FileSystemFileEntry).file(...settle),
      );
      given.push([entry.fullPath.slice(1), file]);
    } else if (!entry.name.startsWith(".")) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const more = () =>
        new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
      for (let batch = await more(); batch.length; batch = await more()) queue.push(...batch);
    }
  }
  return given;
}

function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
