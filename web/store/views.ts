/** A copy of a game's last view, to show while Python starts. It is never part of a save. */
import type { Played, View } from "../engine/types.ts";
import { site } from "../site.ts";
import { DISPOSABLE, keys, read, remove, write } from "./storage.ts";

const MOST_KEPT = 4;

/** A view from another release may have another shape, so each is stamped with its own. */
const stamp = (save: string) => `${site.release}\n${save}\n`;

export function keepView(game: string, { view, save }: Played): void {
  const others = keys(DISPOSABLE).filter((key) => key !== DISPOSABLE + game);
  others.slice(MOST_KEPT - 1).forEach(remove);
  write(DISPOSABLE + game, stamp(save) + JSON.stringify(view));
}

export function keptView(game: string, save: string): View | undefined {
  const kept = read(DISPOSABLE + game);
  return kept?.startsWith(stamp(save)) ? JSON.parse(kept.slice(stamp(save).length)) : undefined;
}

export const dropView = (game: string) => remove(DISPOSABLE + game);
