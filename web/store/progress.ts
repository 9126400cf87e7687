/** Which games the player's progress has taken in, and what it last said to try. */
import * as v from "valibot";
import { counts, games } from "./games.ts";
import { progress } from "./lists.ts";
import { isNamesake } from "./packs.ts";
import { Shelf } from "./shelf.ts";

const outing = v.pipe(v.string(), v.parseJson(), v.object({ seed: v.string() }));

/** By pack, for the title screen, which cannot wait for Python. It is of so many `entries`. */
export const tasks = new Shelf(
  "task",
  v.object({ task: v.string(), letters: v.number(), entries: v.number() }),
);

export const allEntries = () => progress.all().flatMap(([, { ids }]) => ids);

/** Only one game of a seed counts, so the seed tells whether a game has been taken in. */
export function unrecorded() {
  const seen = new Map(
    progress.all().map(([pack, { ids }]) => {
      const outings = ids.map((entry) => v.safeParse(outing, entry));
      return [pack, outings.flatMap(({ success, output }) => (success ? output.seed : []))];
    }),
  );
  return games
    .all()
    .map(([, entry]) => entry)
    .filter(({ summary: { pack, edition } }) => !isNamesake({ id: pack, edition }))
    .filter(
      (entry) => counts(entry) && !seen.get(entry.summary.pack)?.includes(entry.summary.seed),
    );
}

export const isTaskStale = (pack: string) =>
  (tasks.get(pack)?.entries ?? 0) !== progress.of(pack).length;
