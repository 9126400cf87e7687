/** Opens the screen that the address names. All but the title are fetched when first wanted. */
import { python } from "../core/bridge.ts";
import { titleScreen } from "../screens/title.ts";
import { waitingScreen } from "../screens/waiting.ts";
import { frame } from "../site.ts";
import { rename } from "./navigation.ts";
import { attempt, dismissPassing, type Screen, show } from "./shell.ts";

/** What a screen is opened with. `signal` is aborted when the player leaves it. */
export interface Visit {
  asked: URLSearchParams;
  signal: AbortSignal;
  /** Whether the page was loaded at this address. */
  first: boolean;
  /** Show something while the screen itself is being made ready. */
  meanwhile(screen: Screen): void;
}

type Route = () => Promise<{ open(visit: Visit): Promise<Screen> }>;

/** By the first word of the fragment. */
const ROUTES = new Map<string, Route>(
  Object.entries({
    pack: () => import("../screens/outfit.ts"),
    seed: () => import("../screens/outfit.ts"),
    difficulty: () => import("../screens/outfit.ts"),
    game: () => import("../screens/play/play.ts"),
    journal: () => import("../screens/journal.ts"),
    review: () => import("../screens/review/review.ts"),
    replay: () => import("../screens/watch.ts"),
    rival: () => import("../screens/watch.ts"),
    table: () => import("../screens/table/table.ts"),
    sitting: () => import("../screens/table/table.ts"),
    games: () => import("../screens/library.ts"),
    collection: () => import("../screens/collection.ts"),
    rules: () => import("../screens/rules.ts"),
    packs: () => import("../screens/workshop.ts"),
    settings: () => import("../screens/settings.ts"),
  }),
);

const WAIT_SHOWN_AFTER_MS = 150;

let leaving = new AbortController();

export function openAddress(change?: Event): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const hash = location.hash.slice(1) || (frame.tableOnly ? "table" : "");
  const asked = new URLSearchParams(hash);
  const [word = "", value] = [...asked][0] ?? [];
  dismissPassing();
  if (!hash) return Promise.resolve(show(titleScreen()));

  const waiting = setTimeout(() => meanwhile(waitingScreen()), WAIT_SHOWN_AFTER_MS);
  const meanwhile = (screen: Screen) => {
    clearTimeout(waiting);
    if (!signal.aborted) show(screen);
  };
  const isLink = word === "table" && value;
  const route = (!isLink && ROUTES.get(word)) || (() => import("./links.ts"));
  return attempt(async () => {
    try {
      meanwhile(await (await route()).open({ asked, signal, first: !change, meanwhile }));
    } catch (error) {
      if (signal.aborted) return;
      meanwhile(titleScreen());
      if (python.state === "ready") rename("#");
      throw error;
    }
  });
}
