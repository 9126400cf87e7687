/** A link to a pack or to the daily opens at once, on what the page itself says of it. */
import type { Choice } from "../engine/types.ts";
import { Outfitting } from "../features/outfitting.ts";
import { today } from "../shell/days.ts";
import type { Screen } from "../shell/screen.ts";
import { type SitePack, site } from "../site.ts";
import { packToBegin, packToPlay } from "../store/packs.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DAY_MS = 86_400_000;

/** Nothing, for any other address, or a pack that is not the site's. */
export function foretaste(asked: URLSearchParams, signal: AbortSignal): Screen | undefined {
  const wanted = (name: string) => asked.get(name)?.trim() ?? "";
  const show = (
    pack: SitePack | undefined,
    isOpen: (each: Choice, place: number) => unknown,
    heading?: string,
  ) => {
    if (!pack?.foretaste) return undefined;
    packToPlay(pack).catch(() => {}); // It is fetched while Python starts, and again if this fails.
    const { backgrounds, mostName } = pack.foretaste;
    return Outfitting.early(
      { pack, heading },
      { backgrounds: backgrounds.filter(isOpen), mostName },
      signal,
    );
  };
  const [word = ""] = asked.keys();
  if (word === "daily") {
    const [first = ""] = Object.keys(site.dailies).sort();
    const day = (Date.parse(wanted("daily") || today()) - Date.parse(first)) / DAY_MS;
    const [place = -1, background] = [0, 1].map((part) =>
      LETTERS.indexOf(site.days[2 * day + part] ?? "?"),
    );
    return show(
      site.packs[place],
      (_, index) => index === background,
      `Daily ${day + 1}: ${site.packs[place]?.name}`,
    );
  }
  if (!["pack", "seed", "difficulty"].includes(word)) return undefined;
  try {
    const pack = site.packs.find((each) => each === packToBegin(wanted("pack"), wanted("edition")));
    const first = pack?.foretaste ? pack.foretaste.first : [];
    return show(pack, ({ id }) => wanted("seed") || first.includes(id))?.wearing(
      wanted("outfit").split(" "),
    );
  } catch {
    return undefined; // The screen itself will say that there is no such pack.
  }
}
