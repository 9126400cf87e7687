/** The packs that the site has, and those that came with a player's files or saves. */
import { digest } from "ohash";
import * as v from "valibot";
import { ask, type PackRef, type Supply } from "../engine/bridge.ts";
import { base64 } from "../engine/bytes.ts";
import { fetchOwn, whole } from "../engine/fetching.ts";
import { Refusal } from "../engine/refusal.ts";
import type { PackInfo, Summary } from "../engine/types.ts";
import { type SiteFile, site } from "../site.ts";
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
const MOST_WORDINGS = 100;
const USUAL_SOUND = { air: "leaves", ground: "earth", pitch: 110 };

export const ownPacks = new Shelf(
  "pack",
  v.object({
    info: v.object({
      id: text,
      edition: text,
      name: text,
      author: v.optional(text, ""),
      blurb: text,
      opening: v.optional(text, ""),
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
    /** A digest of each earlier wording, so that an old save does not bring one back. */
    replaces: v.optional(v.array(text), []),
    /** The workshop's draft that it was made from. */
    draft: v.optional(text),
  }),
);

type OwnPack = v.InferOutput<typeof ownPacks.schema>;

const fetched = new Map<string, Promise<string>>();

export const packKey = ({ id, edition }: PackRef) => `${id}.${edition}`;

const onSite = (pack: PackRef) => site.packs.find((each) => packKey(each) === packKey(pack));

const withId = (id: string) => ownPacks.all().flatMap(([, own]) => (own.info.id === id ? own : []));

export const offeredOwn = (id: string) => withId(id).find(({ offered }) => offered);

/** The packs on the title screen. Only the player's own wording of the same edition hides one. */
export function offeredPacks(): PackInfo[] {
  const own = ownPacks.all().flatMap(([, { info, offered }]) => (offered ? [info] : []));
  const all = [...site.packs.filter(({ offered }) => offered), ...own];
  return [...new Map(all.map((pack) => [packKey(pack), pack])).values()];
}

/** With no id, the first. An `edition` that is not built in tells the player's own from one that is. */
export function packToBegin(asked: string, edition = ""): PackInfo {
  const [packs, id] = [offeredPacks(), asked.trim().toLowerCase()];
  const offered = packs.filter((each) => [each.id, ""].includes(id));
  const kept = withId(id).map(({ info }) => info);
  const isOwn = edition && !isShipped({ id, edition });
  const exact = (some: PackInfo[]) => some.find((each) => each.edition === edition);
  const own = isOwn ? (offered.find((each) => !isShipped(each)) ?? exact(kept)) : undefined;
  const pack = exact(offered) ?? own ?? offered[0] ?? kept[0];
  if (pack) return pack;
  const known = packs.map((each) => each.id).join(", ");
  throw new Refusal(`There is no pack called “${id.slice(0, 40)}” here. There is: ${known}.`);
}

/** The parts of an address that lead to a screen of this pack, and of no other with its id. */
export const addressOf = ({ id, edition }: PackRef, screen = "pack"): Record<string, string> =>
  isShipped({ id, edition }) || !site.packs.some((each) => each.id === id)
    ? { [screen]: id }
    : { [screen]: id, edition };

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
  return own?.offered || !file ? own?.source : siteFile(file, (content) => content.text());
}

/** In the form that Python takes in soonest. */
export async function packToPlay(pack: PackRef): Promise<Supply | undefined> {
  const snapshot = !ownPacks.get(packKey(pack))?.offered && onSite(pack)?.snapshot;
  if (snapshot) return { snapshot: await siteFile(snapshot, base64) };
  const source = await packSource(pack);
  return source ? { source } : undefined;
}

/** It must be whole, or Python would blame the player's save. */
function siteFile({ name, size }: SiteFile, read: (content: Blob) => Promise<string>) {
  const get = async () => {
    const content = await (await fetchOwn(name)).blob();
    if (content.size !== size)
      throw new Error(`${name} has ${content.size} bytes, and should have ${size}.`);
    return read(content);
  };
  const coming = fetched.get(name) ?? whole(get());
  fetched.set(name, coming);
  coming.catch(() => fetched.delete(name));
  return coming;
}

export const isShipped = (pack: PackRef) => onSite(pack)?.shipped ?? false;

/** A pack of the player's that has a built-in one's id. Its games are no part of that one's story. */
export const isNamesake = (pack: PackRef) =>
  !onSite(pack) &&
  site.packs.some(({ id, offered, shipped }) => id === pack.id && offered && shipped);

export const isOnSite = (pack: PackRef) => Boolean(onSite(pack));

/** A game outlives the site's packs, unless every release has its pack. So keep a copy. */
export async function keepPack(info: PackInfo, carried?: string | null): Promise<void> {
  const source = !isShipped(info) && (carried ?? (await packSource(info)));
  if (source) mergePack({ info, source, offered: false, replaces: [] });
  if (carried) await restoreWording(info);
}

/** Of two wordings of an edition, the one that arrives wins, unless it has been replaced before. */
export function mergePack(theirs: OwnPack): void {
  const ours = ownPacks.get(packKey(theirs.info));
  const offered = Boolean(ours?.offered) || (theirs.offered && !offeredOwn(theirs.info.id));
  const isOld = ours && (ours.source === theirs.source || ours.replaces.includes(mark(theirs)));
  if (!isOld) put({ ...theirs, offered, draft: ours?.draft ?? theirs.draft });
  else if (offered !== ours.offered) put({ ...ours, offered });
}

/** Python holds the wording that it read last, which may not be the one that was kept. */
export async function restoreWording(pack: PackRef): Promise<void> {
  const source = await packSource(pack);
  if (source) await ask("packs.add", { source });
}

/** Put a pack on the title screen, in place of any other of the player's with its id. */
export function offerPack(info: PackInfo, source: string, draft?: string): void {
  const { replaces = [] } = ownPacks.get(packKey(info)) ?? {};
  put({ info, source, offered: true, replaces, draft });
  withdrawPack(info.id, info.edition);
}

const mark = ({ source }: OwnPack) => digest(source).slice(0, 8);

function put(pack: OwnPack): void {
  const old = ownPacks.get(packKey(pack.info));
  const earlier = new Set([...pack.replaces, ...(old ? [...old.replaces, mark(old)] : [])]);
  earlier.delete(mark(pack));
  ownPacks.put(packKey(pack.info), { ...pack, replaces: [...earlier].slice(-MOST_WORDINGS) });
}

/** Editions that a saved game needs are kept. */
export function withdrawPack(id: string, butFor = ""): void {
  const saves = games.ids().map((game) => games.raw(game));
  for (const own of withId(id).filter(({ info }) => info.edition !== butFor)) {
    if (saves.some((save) => save?.includes(own.info.edition))) put({ ...own, offered: false });
    else ownPacks.remove(packKey(own.info));
  }
}
