/** A table's own settings, and the ways that it leaves the screen. */
import { html } from "lit-html";
import { downloadExport } from "../../app/files.ts";
import { fragment } from "../../app/navigation.ts";
import { attempt, closeDialog, openDialog, redraw } from "../../app/shell.ts";
import { ask } from "../../core/bridge.ts";
import { toggle, typed } from "../../parts/form.ts";
import { pasteBox } from "../../parts/paste-box.ts";
import { sharing } from "../../parts/share.ts";
import { newestFirst, tables } from "../../store/games.ts";
import type { Sitting } from "./sitting.ts";

/** Set while the screen is to be kept awake. */
let awake: AbortController | undefined;

export function openMenu(sitting: Sitting, leaving: AbortSignal): void {
  const configure = (changes: object) => {
    const { name, xName, partialOnTie, draining } = sitting.view;
    const now = { name, x_name: xName, partial_on_tie: partialOnTie, draining };
    return attempt(() => sitting.make("configure", { ...now, ...changes }));
  };
  const share = async () => {
    const link = await ask("table.link", {});
    openDialog(
      "Hand this table on",
      () =>
        html`<p>They get a copy, with its log.</p>
          ${sharing(link)}`,
    );
  };
  const print = () => {
    closeDialog();
    window.print();
  };
  const setAwake = (on: boolean) => (on ? attempt(() => keepAwake(leaving)) : awake?.abort());
  openDialog("This table", () => {
    const { name, xName, partialOnTie, draining } = sitting.view;
    return html` <div class="row">
        <label
          >Its name<input
            .value=${name}
            @change=${(event: Event) => configure({ name: typed(event) })}
        /></label>
        <label
          >The name of X<input
            .value=${xName}
            @change=${(event: Event) => configure({ x_name: typed(event) })}
        /></label>
      </div>
      ${toggle("A tie is a partial result (C7)", partialOnTie, (on) => configure({ partial_on_tie: on }))}
      ${toggle("Casters may drain the others (C9)", draining, (on) => configure({ draining: on }))}
      ${toggle("Keep the screen awake", Boolean(awake), setAwake)}
      <p class="row spread">
        <button @click=${() => attempt(share)}>Share</button>
        <button @click=${print}>Print</button>
        <button @click=${() => attempt(downloadExport)}>Export</button>
        <a class="button" href="#rules">Rules</a>
      </p>
      <h3>Your tables</h3>
      <p class="row">
        ${newestFirst(tables.all()).map(([id, { summary }]) => html`<a href=${fragment({ sitting: id })}>${summary.name} (${summary.party.length})</a>`)}
        <a class="button" href="#sitting=new">New table</a>
      </p>
      ${pasteBox()}`;
  });
}

export async function openWholeLog(): Promise<void> {
  const log = await ask("table.log", {});
  openDialog(
    "The whole log",
    () =>
      html`<ol class="log" tabindex="0">
        ${log.map((text) => html`<li>${text}</li>`)}
      </ol>`,
  );
}

/** The browser lets go whenever the page is hidden, so it is asked again on each return. */
async function keepAwake(leaving: AbortSignal): Promise<void> {
  const request = async () => navigator.wakeLock.request("screen");
  let lock = await request().catch(() => {
    throw new Error("This browser will not keep the screen awake here.");
  });
  awake = new AbortController();
  const { signal } = awake;
  const again = async () => {
    if (!document.hidden) lock = await request();
  };
  document.addEventListener("visibilitychange", () => again().catch(() => awake?.abort()), {
    signal,
  });
  leaving.addEventListener("abort", () => awake?.abort(), { signal });
  signal.addEventListener("abort", () => {
    awake = undefined;
    void lock.release();
    redraw();
  });
}
