/** Tells the player when their progress is not safe, and goes on trying to make it so. */
import { html } from "lit-html";
import { andBack, go } from "../shell/navigation.ts";
import { attempt, dismiss, notify, redraw } from "../shell/shell.ts";
import { frame, ownAddress } from "../site.ts";
import { hear } from "../store/news.ts";
import { hasUnsavedWork, isAllSaved, retry } from "../store/retry.ts";
import { storageIsDenied } from "../store/storage.ts";
import { isFragileFrame } from "./device.ts";
import { downloadExport } from "./export.ts";

/** Room can be made in ways that no event tells of. */
const RETRY_MS = 2000;

let timer: number | undefined;
let warnedOfFrame = false;
let persistent: Promise<boolean> | undefined;

/** Whether the browser promises to keep this site's storage. It is asked only once. */
export function isPersistent(): Promise<boolean> {
  persistent ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  return persistent;
}

export function watchSaving(): void {
  hear("saving", review);
  hear("elsewhere", review);
  hear("damage", () =>
    notify("damage", {
      text: "Something that this browser had saved could not be read. It is kept as it is, under Saved games.",
      alert: true,
      lasting: true,
    }),
  );
}

function review(): void {
  // A listener that is always there would keep the page out of the browser's back-and-forward cache.
  if (hasUnsavedWork()) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
  if (storageIsDenied) return;
  clearTimeout(timer);
  if (isAllSaved()) {
    dismiss("full");
    redraw();
    return;
  }
  timer = setTimeout(review, RETRY_MS);
  void retry();
  notify("full", {
    text: "Storage is full, so your latest progress is only in this tab. Export it, or delete some old games, and it will be saved.",
    alert: true,
    lasting: true,
    pinned: true,
    actions: html`<button @click=${() => attempt(downloadExport)}>Export</button>
      <button @click=${() => go(andBack("games"))}>Make room</button>`,
  });
}

const askFirst = (event: Event) => event.preventDefault();

/** After each action. `link` gives a fragment that would carry the game on elsewhere. */
export async function reportPlayed(link: () => Promise<string>): Promise<void> {
  void isPersistent();
  if (!(storageIsDenied || isFragileFrame())) return;
  if (warnedOfFrame && !document.querySelector(".carry-on")) return;
  warnedOfFrame = true;
  const to = await link().catch(() => "");
  const elsewhere = html`<a href=${ownAddress + to} target="_blank" rel="noopener"
    >Carry on in a tab of its own</a
  >`;
  notify("frame", {
    text: storageIsDenied
      ? "This browser cannot save here."
      : "On an iPhone or iPad, a game inside another site may be forgotten when the browser closes.",
    alert: storageIsDenied,
    lasting: true,
    actions: html`<span class="carry-on"
      >${to && frame.inside ? elsewhere : html`<button @click=${() => attempt(downloadExport)}>Export</button>`}</span
    >`,
  });
}
