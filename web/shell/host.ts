/** What passes between an embedded game and the page around it. */
import type { Played } from "../engine/types.ts";
import { frame } from "../site.ts";
import { applyTheme } from "./theme.ts";

export function tellHost(event: "ready" | "turn" | "end", detail: object = {}): void {
  if (frame.inside) parent.postMessage({ understory: event, detail }, "*");
}

export function tellHostOf({ view, summary }: Played, turnBefore: number): void {
  const { stamina, health, x } = view.trackers;
  const detail = {
    pack: summary.pack,
    seed: view.seed,
    turn: view.turn,
    trackers: { stamina, health, x },
  };
  if (view.turn > turnBefore) tellHost("turn", detail);
  if (view.result)
    tellHost("end", { ...detail, ending: view.result.ending, score: view.result.score });
}

export function listenToHost(): void {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.understory !== "theme") return;
    frame.theme = data.theme;
    applyTheme();
  });
}
