/** Every screen but the title, by the first word of its address. They are fetched as one file. */
import type { Visit } from "../app/router.ts";
import type { Screen } from "../app/shell.ts";
import { open as collection } from "./collection.ts";
import { open as journal } from "./journal.ts";
import { open as library } from "./library.ts";
import { open as link } from "./links.ts";
import { open as outfit } from "./outfit.ts";
import { open as play } from "./play/play.ts";
import { open as review } from "./review/review.ts";
import { open as rules } from "./rules.ts";
import { open as settings } from "./settings.ts";
import { open as table } from "./table/table.ts";
import { open as watch } from "./watch.ts";
import { open as workshop } from "./workshop.ts";

export { exportAll } from "../store/archive.ts";
export { openText } from "./links.ts";

const SCREENS = new Map<string, (visit: Visit) => Promise<Screen>>(
  Object.entries({
    pack: outfit,
    seed: outfit,
    difficulty: outfit,
    game: play,
    journal,
    review,
    replay: watch,
    rival: watch,
    table,
    sitting: table,
    games: library,
    collection,
    rules,
    packs: workshop,
    settings,
  }),
);

/** Any other address is taken for a link that someone has sent. */
export function open(visit: Visit): Promise<Screen> {
  const [word = "", value] = [...visit.asked][0] ?? [];
  const sent = word === "table" && value;
  return ((!sent && SCREENS.get(word)) || link)(visit);
}
