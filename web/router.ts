/** Opens the screen that the address names. */
import { python } from "./engine/bridge.ts";
import { whole } from "./engine/fetching.ts";
import { Refusal, Unfetched } from "./engine/refusal.ts";
import { foretaste } from "./screens/foretaste.ts";
import { titleScreen } from "./screens/title.ts";
import { waitingScreen } from "./screens/waiting.ts";
import { rename } from "./shell/navigation.ts";
import type { Screen, Visit } from "./shell/screen.ts";
import { attempt, dismissPassing, show } from "./shell/shell.ts";
import { wear } from "./shell/theme.ts";
import { frame } from "./site.ts";

const WAIT_SHOWN_AFTER_MS = 150;

let leaving = new AbortController();

function present(screen: Screen): void {
  wear(screen.pack);
  show(screen);
}

export function openAddress(): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const hash = location.hash.slice(1) || (frame.tableOnly ? "table" : "");
  dismissPassing();
  if (!hash) return Promise.resolve(present(titleScreen(signal)));

  // It keeps the colours of the screen before, since the next is likely to have them too.
  const waiting = setTimeout(
    () => signal.aborted || show(waitingScreen(hash)),
    WAIT_SHOWN_AFTER_MS,
  );
  const meanwhile = (screen: Screen) => {
    clearTimeout(waiting);
    if (!signal.aborted) present(screen);
  };
  const first = python.state === "loading" && foretaste(new URLSearchParams(hash), signal);
  if (first) meanwhile(first);
  const open = async (address: string): Promise<Screen> => {
    const routes = await whole(import("./routes.ts"));
    return routes.open({ asked: new URLSearchParams(address), signal, meanwhile, instead });
  };
  const instead: Visit["instead"] = (address) => {
    signal.throwIfAborted();
    rename(address);
    return open(address.slice(1));
  };
  return attempt(async () => {
    try {
      meanwhile(await open(hash));
    } catch (error) {
      if (signal.aborted) return;
      meanwhile(titleScreen(signal));
      // Otherwise the address is kept, so that Retry comes back to it.
      if (error instanceof Refusal && !(error instanceof Unfetched) && python.state === "ready")
        rename("#");
      throw error;
    }
  });
}
