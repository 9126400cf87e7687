/** Every screen but the title, by the first word of its address. All but the workshop are one file. */

import { whole } from "./engine/fetching.ts";
import { open as challenge } from "./screens/challenge.ts";
import { open as collection } from "./screens/collection.ts";
import { open as daily } from "./screens/daily.ts";
import { open as journal } from "./screens/journal.ts";
import { open as letters } from "./screens/letters.ts";
import { open as library } from "./screens/library.ts";
import { open as link } from "./screens/links.ts";
import { open as outfit } from "./screens/outfit.ts";
import { open as parcel } from "./screens/parcel.ts";
import { open as play } from "./screens/play/play.ts";
import { open as rehearsal } from "./screens/play/rehearsal.ts";
import { openAnswer, openRescue } from "./screens/rescue.ts";
import { open as review } from "./screens/review/review.ts";
import { open as rules } from "./screens/rules.ts";
import { open as settings } from "./screens/settings.ts";
import { open as table } from "./screens/table/table.ts";
import { open as watch } from "./screens/watch.ts";
import type { Screen, Visit } from "./shell/screen.ts";

const workshop = async (visit: Visit) =>
  (await whole(import("./screens/workshop/workshop.ts"))).open(visit);

const SCREENS = new Map<string, (visit: Visit) => Promise<Screen>>(
  Object.entries({
    pack: outfit,
    seed: outfit,
    difficulty: outfit,
    challenge,
    rescue: openRescue,
    answer: openAnswer,
    daily,
    letters,
    game: play,
    journal,
    review,
    watch,
    replay: watch,
    rival: watch,
    table,
    sitting: table,
    games: library,
    collection,
    rules,
    packs: workshop,
    workshop,
    rehearsal,
    settings,
  }),
);

/** Any other address is taken for a link that someone has sent. */
export function open(visit: Visit): Promise<Screen> {
  visit.signal.throwIfAborted(); // The player may have left while this file was fetched.
  if (visit.asked.has("parcel")) return parcel(visit);
  const [word = "", value] = [...visit.asked][0] ?? [];
  const isSent = word === "table" && value;
  return ((!isSent && SCREENS.get(word)) || link)(visit);
}
