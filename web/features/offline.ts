/** The service worker: playing with no server, and taking a new release when the player agrees. */
import { html } from "lit-html";
import { notify, redraw } from "../shell/shell.ts";
import { isKeptOffline, oneFile, site, siteText } from "../site.ts";

export const offline = { ready: oneFile };

const EDITS_POLL_MS = 1500;

export async function keepForOffline(): Promise<void> {
  if (oneFile) return;
  if (site.faults) followEdits();
  const workers = navigator.serviceWorker;
  if (site.faults) return void (await workers.getRegistration())?.unregister();

  const registration = await workers.register("./sw.js", { updateViaCache: "none" });
  let controlled = isKeptOffline();
  const review = () => {
    offline.ready = isKeptOffline();
    if (registration.waiting && controlled) offerUpdate(registration.waiting);
    redraw();
  };
  const follow = () => registration.installing?.addEventListener("statechange", review);
  registration.addEventListener("updatefound", follow);
  workers.addEventListener("controllerchange", () => {
    if (controlled) return location.reload();
    controlled = isKeptOffline();
    review();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  follow();
  review();
}

/** It is fetched only when it is opened. */
export async function keepWorkshopForOffline(): Promise<void> {
  if (!oneFile) (await navigator.serviceWorker.ready).active?.postMessage("keep the workshop");
}

function offerUpdate(waiting: ServiceWorker): void {
  notify("update", {
    text: "A new release is ready. Your games will carry on in it.",
    lasting: true,
    actions: html`<button @click=${() => waiting.postMessage("take over")}>Update now</button>`,
  });
}

/** While a designer's packs are being served, reload whenever one of them is saved. */
function followEdits(): void {
  const look = async () => {
    if (!(await (await fetch("./")).text()).includes(siteText)) location.reload();
  };
  setInterval(() => look().catch(() => {}), EDITS_POLL_MS);
}
