/** What the build and `shx export` wrote into the page, and what the address asks for. */
import type { PackInfo } from "./core/types.ts";

export interface SitePack extends PackInfo {
  file: string;
  /** False for an old edition, kept only so that its games still open. */
  offered: boolean;
  /** True if every copy of this release has it, so that a save need not. */
  shipped: boolean;
}

interface Site {
  packs: SitePack[];
  shareUrl: string;
  saveKey: string;
  /** A list, even an empty one, only while a designer's packs are being served and edited. */
  faults: string[] | null;
}

export const siteText = document.getElementById("site")?.textContent ?? "";
export const site: Site = JSON.parse(siteText);

const query = new URLSearchParams(location.search);

export const frame = {
  inside: window.parent !== window,
  /** Tells apart the games of several embeds. */
  slot: query.get("slot") ?? "",
  theme: query.get("theme"),
  waits: query.has("wait"),
  tableOnly: query.get("only") === "table",
};

export const oneFile = document.getElementById("assets") !== null;

/** This page, without its query or fragment. */
export const ownAddress = location.href.replace(/(?:index\.html)?(?:[?#].*)?$/s, "");

/** The address that other people can open, if there is one. */
export function publicAddress(): string | undefined {
  const local = /^(?:localhost|.*\.localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
  const reachable = location.protocol.startsWith("http") && !local.test(location.hostname);
  return site.shareUrl || (reachable ? ownAddress : undefined);
}

/** Whether this copy's own service worker is in control, and not that of a copy in a folder above. */
export function isKeptOffline(): boolean {
  try {
    return navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location.href).href;
  } catch {
    return false;
  }
}
