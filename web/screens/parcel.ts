/** A link that holds a pack: alone, or with a game of it. */
import { ask } from "../engine/bridge.ts";
import { Refusal } from "../engine/refusal.ts";
import { invitation, isOffered, putOnTitle, receiveWithGame } from "../features/receiving.ts";
import { fragment, go } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { addressOf } from "../store/packs.ts";
import { page } from "../ui/page.ts";

export async function open({ asked, instead }: Visit): Promise<Screen> {
  const parcel = await ask("links.parcel", { text: `#parcel=${asked.get("parcel")}` });
  if (!parcel) throw new Refusal("This link holds no pack.");
  if ([...asked.keys()][0] !== "parcel") {
    await receiveWithGame(parcel.info, parcel.source);
    asked.delete("parcel");
    return instead(`#${asked}`);
  }
  if (isOffered(parcel)) return instead(fragment(addressOf(parcel.info)));
  const answered = async (yes: boolean) => {
    if (yes) await putOnTitle(parcel);
    go("#", true);
  };
  const title = parcel.info.name;
  return { title, pack: parcel.info, draw: () => page(title, invitation(parcel, answered)) };
}
