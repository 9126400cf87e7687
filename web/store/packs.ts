/** The packs that the site has, and those that came with a player's files or saves. */
import * as v from "valibot";
import type { PackInfo, PackRef } from "../core/types.ts";
import { site } from "../site.ts";
import { Shelf } from "./shelf.ts";

const text = v.string();
const colour = v.pipe(text, v.hexColor());
const palette = v.optional(v.object({ paper: colour, ink: colour, accent: colour }));
const WORDS = ["x", "discovery", "discoveries", "ring", "gate", "mutation", "hazard", "collection"] as const;

export const ownPacks = new Shelf(
  "pack",
  v.object({
    info: v.object({
      id: text,
      edition: text,
      name: text,
      blurb: text,
      words: v.object(v.entriesFromList(WORDS, text)),
      palette: v.object({ light: palette, dark: palette }),
      map: v.picklist(["rings", "rooms", "hexes"]),
      rings: v.array(text),
      glyphs: v.array(text),
    }),
    source: text,
    /** False if it is kept only for the games that were played with it. */
    offered: v.boolean(),
  }),
);

const fetched = new Map<string, Promise<string>>();

export const packKey = ({ id, edition }: PackRef) => `${id}.${edition}`;

const onSite = (pack: PackRef) => site.packs.find((each) => packKey(each) === packKey(pack));

/** The packs that a new game can be begun in. The player's own replace any of the same id. */
export function offeredPacks(): PackInfo[] {
  const own = ownPacks.all().flatMap(([, { info, offered }]) => (offered ? [info] : []));
  const all = [...site.packs.filter(({ offered }) => offered), ...own];
  return [...new Map(all.map((pack) => [pack.id, pack])).values()];
}

export function packInfo(pack: PackRef): PackInfo | undefined {
  const own = ownPacks.get(packKey(pack));
  return own?.offered ? own.info : (onSite(pack) ?? own?.info);
}

export async function packSource(pack: PackRef): Promise<string | undefined> {
  const own = ownPacks.get(packKey(pack));
  const file = onSite(pack)?.file;
  if (own?.offered || !file) return own?.source;
  const source =
    fetched.get(file) ??
    fetch(file).then((response) => {
      if (!response.ok) throw new Error(`The pack could not be fetched (${response.status}).`);
      return response.text();
    });
  fetched.set(file, source);
  source.catch(() => fetched.delete(file));
  return source;
}

export const isShipped = (pack: PackRef) => onSite(pack)?.shipped ?? false;

/** A game outlives the site's packs, unless every release has its pack. So keep a copy. */
export async function keepPack(info: PackInfo, carried?: string | null): Promise<boolean> {
  if (isShipped(info) || ownPacks.get(packKey(info))) return true;
  const source = carried ?? (await packSource(info));
  return source !== undefined && ownPacks.put(packKey(info), { info, source, offered: false });
}
