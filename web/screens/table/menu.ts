/** A table's own settings, and the ways that it leaves the screen. */
import { html } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { Refusal } from "../../engine/refusal.ts";
import { downloadExport } from "../../features/export.ts";
import { pasteBox } from "../../features/paste-box.ts";
import { sharing } from "../../features/sharing.ts";
import { print } from "../../shell/files.ts";
import { andBack, fragment } from "../../shell/navigation.ts";
import { attempt, closeDialog, openDialog, redraw } from "../../shell/shell.ts";
import { newestFirst, tables } from "../../store/games.ts";
import { toggle, typed } from "../../ui/form.ts";
import { counted, dated } from "../../ui/words.ts";
import type { Sitting } from "./sitting.ts";

/** Set while the screen is to be kept awake. */
let awake: AbortController | undefined;

export function openMenu(sitting: Sitting, leaving: AbortSignal): void {
  const configure = (changes: object) => {
    const { name, xName, partialOnTie, draining } = sitting.view;
    const now = { name, x_name: xName, partial_on_tie: partialOnTie, draining };
    return attempt(() => sitting.make(["configure", { ...now, ...changes }]));
  };
  const share = async () => {
    const link = await ask("table.link", {});
    openDialog(
      "Hand this table on",
      () =>
        html`<p>They get a copy, with its log. What you have undone is left out.</p>
          ${sharing(link)}`,
    );
  };
  const printSheet = async () => {
    closeDialog();
    print();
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
        <button @click=${() => attempt(printSheet)}>Print</button>
        <button @click=${() => attempt(downloadExport)}>Export</button>
        <a class="button" href=${andBack("rules")}>Rules</a>
      </p>
      <h3>Your tables</h3>
      <p class="row">
        ${newestFirst(tables.all()).map(([id, { summary, updated }]) => html`<a href=${fragment({ sitting: id })}>${summary.name} (${counted(summary.moves, "move")}, ${dated(updated)})</a>`)}
        <a class="button" href="#sitting=new">New table</a>
      </p>
      ${pasteBox()}`;
  });
}

/** The browser lets go whenever the page is hidden, so it is asked again on each return. */
async function keepAwake(leaving: AbortSignal): Promise<void> {
  const request = async () => navigator.wakeLock.request("screen");
  let lock = await request().catch(() => {
    throw new Refusal("This browser will not keep the screen awake here.");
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
