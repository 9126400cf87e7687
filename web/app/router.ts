/** Opens the screen that the address names. */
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

const WAIT_SHOWN_AFTER_MS = 150;

let leaving = new AbortController();

export function openAddress(change?: Event): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const hash = location.hash.slice(1) || (frame.tableOnly ? "table" : "");
  const asked = new URLSearchParams(hash);
  dismissPassing();
  if (!hash) return Promise.resolve(show(titleScreen()));

  const waiting = setTimeout(() => meanwhile(waitingScreen()), WAIT_SHOWN_AFTER_MS);
  const meanwhile = (screen: Screen) => {
    clearTimeout(waiting);
    if (!signal.aborted) show(screen);
  };
  return attempt(async () => {
    try {
      const { open } = await import("../screens/index.ts");
      meanwhile(await open({ asked, signal, first: !change, meanwhile }));
    } catch (error) {
      if (signal.aborted) return;
      meanwhile(titleScreen());
      if (python.state === "ready") rename("#");
      throw error;
    }
  });
}
