/** The game that an address asks to watch or review: the player's own, a rival's, or a link's. */
import { Refusal } from "../engine/refusal.ts";
import { fragment } from "../shell/navigation.ts";
import { savedGame } from "../store/games.ts";

export interface Watched {
  /** Its save or its link. */
  text: string;
  /** The address that shows it after so many actions. */
  at(actions: number): string;
}

export function watched(asked: URLSearchParams): Watched {
  const way = ["watch", "rival", "replay"].find((each) => asked.has(each)) ?? "review";
  const value = asked.get(way) ?? "";
  const route = way === "review" ? "replay" : way;
  return {
    text: way === "watch" ? `#watch=${value}` : saveOf(value, way === "rival"),
    at: (actions) => fragment({ [route]: value, at: String(actions) }),
  };
}

function saveOf(id: string, ofRival: boolean): string {
  const { save, summary, rival } = savedGame(id);
  if (!ofRival) return save;
  if (rival && summary.result) return rival.save;
  throw new Refusal("A challenger’s game is shown after your own attempt.");
}
