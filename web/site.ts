/** What the build and `shx export` wrote into the page, and what the address asks for. */
import type { Choice, PackInfo } from "./engine/types.ts";

export interface SiteFile {
  name: string;
  size: number;
}

export interface SitePack extends PackInfo {
  file: SiteFile;
  /** The same, already read, of a built-in pack that is on offer. */
  snapshot: SiteFile | false;
  /** False for an old edition, kept only so that its games still open. */
  offered: boolean;
  /** True if every copy of this release has it, so that a save need not. */
  shipped: boolean;
  /** Of one on offer. See `page/foretaste.py`, as for `days`. */
  foretaste: false | { backgrounds: Choice[]; first: string[]; mostName: number };
}

interface Site {
  packs: SitePack[];
  /** From each date on, the editions that the daily is played in. */
  dailies: Record<string, string[]>;
  days: string;
  /** Differs from one build of the page to the next. */
  release: string;
  shareUrl: string;
  /** Where the files are, if `shareUrl` is the site's own page and not one that frames it. */
  shareFolder: string;
  saveKey: string;
  /** A list, even an empty one, only while a designer's packs are being served and edited. */
  faults: string[] | null;
}

export const siteText = document.getElementById("site")?.textContent ?? "";
export const site: Site = JSON.parse(siteText);

const query = new URLSearchParams(location.search);

const opening = new URLSearchParams(location.hash.slice(1));

export const frame = {
  inside: window.parent !== window,
  /** Tells apart the games of several embeds. */
  slot: query.get("slot") ?? "",
  /** What the host asked for, unless the frame was loaded at a place of the player's own. */
  opening: [...opening.keys()].every((key) => ["pack", "seed", "difficulty"].includes(key))
    ? String(opening)
    : undefined,
  theme: query.get("theme"),
  waits: query.has("wait"),
  tableOnly: query.get("only") === "table",
};

/** On a site that was made for one pack, that pack is the game. */
export const soleGame = site.packs.length === 1 ? site.packs[0] : undefined;
export const gameName = soleGame?.name ?? "Understory";

export const oneFile = document.getElementById("assets") !== null;

/** This page, without its query or fragment. Some hosts refuse it without its file's name. */
export const ownAddress = location.href.replace(/[?#].*/s, "");

const LOCAL = /^(?:localhost|.*\.localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const reachable = location.protocol.startsWith("http") && !LOCAL.test(location.hostname);

/** The address that other people can open, if there is one. */
export const publicAddress = site.shareUrl || (reachable ? ownAddress : undefined);

/** Where another site can fetch this one's files from. */
export const filesAddress = reachable
  ? ownAddress
  : site.shareFolder || (site.shareUrl ? ownAddress : undefined);

/** Whether this copy's own service worker is in control, and not that of a copy in a folder above. */
export function isKeptOffline(): boolean {
  try {
    return navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location.href).href;
  } catch {
    return false;
  }
}
