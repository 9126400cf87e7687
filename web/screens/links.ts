/** A link that someone has sent, however it has been handled on its way. */
import { ask } from "../engine/bridge.ts";
import { adoptGame, adoptTable } from "../features/opening.ts";
import type { Screen, Visit } from "../shell/screen.ts";

export async function open({ instead }: Visit): Promise<Screen> {
  const { kind, link } = await ask("links.tidy", { text: location.hash });
  if ((kind !== "continue" && kind !== "table") || link.includes("&")) return instead(link);
  const { address, tell } = await (kind === "table" ? adoptTable : adoptGame)(link);
  tell();
  return instead(address);
}
