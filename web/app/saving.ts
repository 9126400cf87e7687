/** Tells the player when their progress is not safe, and what they can do about it. */
import { html } from "lit-html";
import { ownAddress } from "../site.ts";
import { storageIsDenied } from "../store/storage.ts";
import { downloadExport } from "./files.ts";
import { attempt, dismiss, notify } from "./shell.ts";

let warned = false;
let carryOn = "";
let persistent: Promise<boolean> | undefined;

/** Whether the browser promises to keep this site's storage. It is asked once, on the first save. */
export function isPersistent(): Promise<boolean> {
  persistent ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  return persistent;
}

/** `link` is a fragment that would carry the game on elsewhere. */
export function reportSaving(saved: boolean, link = ""): void {
  carryOn = link;
  if (saved) {
    void isPersistent();
    dismiss("saving");
  } else if (!storageIsDenied) {
    notify("saving", {
      text: "Storage is full, so your latest progress is only in this tab. Export it, or delete some old games.",
      alert: true,
      lasting: true,
      actions: html`<button @click=${() => attempt(downloadExport)}>Export</button>`,
    });
  } else if (!warned || document.querySelector(".carry-on")) {
    warned = true;
    notify("saving", {
      text: "This browser cannot save here.",
      alert: true,
      lasting: true,
      actions: html`<a class="carry-on" href=${ownAddress + carryOn} target="_blank" rel="noopener"
        >Carry on in a tab of its own</a
      >`,
    });
  }
}
