/** What outlives a game: the finds made, the seeds tried and the progress earned, by pack. */
import * as v from "valibot";
import { Shelf } from "./shelf.ts";

const texts = v.array(v.string());

/** Version 1 is the list alone. */
const schema = v.union([
  v.pipe(
    texts,
    v.transform((ids) => ({ ids })),
  ),
  v.object({ ids: texts }),
]);

class Lists extends Shelf<typeof schema> {
  of(pack: string): string[] {
    return this.get(pack)?.ids ?? [];
  }

  isSound(pack: string): boolean {
    return this.raw(pack) === undefined || this.get(pack) !== undefined;
  }

  extend(pack: string, more: string[]): void {
    const known = this.of(pack);
    const ids = [...new Set([...known, ...more])];
    if (ids.length > known.length) this.put(pack, { ids });
  }
}

export const found = new Lists("found", schema);
export const tried = new Lists("tried", schema);
/** Python writes each entry, and alone reads what they come to. */
export const progress = new Lists("progress", schema);

export const LISTS = new Map(Object.entries({ found, tried, progress }));
