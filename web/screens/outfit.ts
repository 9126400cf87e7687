/** A new game: the next of the player's story, or one on a seed that they have been given. */
import { ask } from "../engine/bridge.ts";
import { Outfitting } from "../features/outfitting.ts";
import { entriesOf } from "../features/progress.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { packToBegin } from "../store/packs.ts";
import { settings } from "../store/settings.ts";

export async function open(visit: Visit): Promise<Screen> {
  const wanted = (name: string) => visit.asked.get(name)?.trim() ?? "";
  const pack = packToBegin(wanted("pack"), wanted("edition"));
  const { id, edition } = pack;
  const reoffer = async (seed: string, asked: Record<string, string>) => {
    const entries = seed.trim() ? null : await entriesOf(id);
    const { everything } = settings();
    return ask("outfit.offer", { id, edition, seed, asked, entries, everything });
  };
  const asked = { contract: wanted("contract"), difficulty: wanted("difficulty") };
  const outfitter = await reoffer(wanted("seed"), asked);
  const terms = { pack, outfitter, reoffer };
  return Outfitting.whole(terms, visit.signal).wearing(wanted("outfit").split(" "));
}
