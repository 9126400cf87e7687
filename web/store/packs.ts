/** The packs that the site has, and those that came with a player's files or saves. */
import * as v from "valibot";
import type { PackRef } from "../engine/bridge.ts";
import { fetchOwn, whole } from "../engine/fetching.ts";
import { Refusal } from "../engine/refusal.ts";
import type { PackInfo, Summary } from "../engine/types.ts";
import { site } from "../site.ts";
import { games } from "./games.ts";
import { Shelf } from "./shelf.ts";

const text = v.string();
const colour = v.pipe(text, v.hexColor());
const palette = v.optional(v.object({ paper: colour, ink: colour, accent: colour }));
const WORDS = [
  "x",
  "discovery",
  "discoveries",
  "ring",
  "gate",
  "mutation",
  "hazard",
  "collection",
] as const;
/** A pack that was stored before it could name these has the usual ones. */
const LATER_WORDS = {
  stamina: v.optional(text, "Stamina"),
  health: v.optional(text, "Health"),
  hour: v.optional(text, "hour"),
  hours: v.optional(text, "hours"),
  point: v.optional(text, "point"),
  points: v.optional(text, "points"),
  specimen: v.optional(text, "specimen"),
  specimens: v.optional(text, "specimens"),
  satchel: v.optional(text, "satchel"),
};
const USUAL_SOUND = { air: "leaves", ground: "earth", pitch: 110 };

export const ownPacks = new Shelf(
  "pack",
  v.object({
    info: v.object({
      id: text,
      edition: text,
      name: text,
      blurb: text,
      words: v.object({ ...v.entriesFromList(WORDS, text), ...LATER_WORDS }),
      palette: v.object({ light: palette, dark: palette }),
      sound: v.optional(v.object({ air: text, ground: text, pitch: v.number() }), USUAL_SOUND),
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

/** The pack of a game that Python has opened. */
export function packInfo({ pack: id, edition }: Summary): PackInfo {
  const own = ownPacks.get(packKey({ id, edition }));
  const info = own?.offered ? own.info : (onSite({ id, edition }) ?? own?.info);
  if (!info) throw new Refusal(`This game needs the pack “${id}”, which is not here.`);
  return info;
}

export async function packSource(pack: PackRef): Promise<string | undefined> {
  const own = ownPacks.get(packKey(pack));
  const file = onSite(pack)?.file;
  if (own?.offered || !file) return own?.source;
  const source = fetched.get(file) ?? whole(fetchJson(file));
  fetched.set(file, source);
  source.catch(() => fetched.delete(file));
  return source;
}

/** Parsed only to see that it is whole, or Python would blame the player's save. */
async function fetchJson(file: string): Promise<string> {
  const text = await (await fetchOwn(file)).text();
  JSON.parse(text);
  return text;
}

export const isShipped = (pack: PackRef) => onSite(pack)?.shipped ?? false;

/** A game outlives the site's packs, unless every release has its pack. So keep a copy. */
export async function keepPack(info: PackInfo, carried?: string | null): Promise<void> {
  if (isShipped(info) || ownPacks.get(packKey(info))) return;
  const source = carried ?? (await packSource(info));
  if (source) ownPacks.put(packKey(info), { info, source, offered: false });
}

/** Put a pack on the title screen, in place of its earlier drafts. */
export function offerPack(info: PackInfo, source: string): void {
  withdrawPack(info.id);
  ownPacks.put(packKey(info), { info, source, offered: true });
}

/** Editions that a saved game needs are kept. */
export function withdrawPack(id: string): void {
  const saves = games.ids().map((game) => games.raw(game));
  for (const [key, own] of ownPacks.all().filter(([, { info }]) => info.id === id)) {
    if (saves.some((save) => save?.includes(own.info.edition)))
      ownPacks.put(key, { ...own, offered: false });
    else ownPacks.remove(key);
  }
}
