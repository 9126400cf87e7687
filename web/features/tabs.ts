/** Keeps a screen in step with any other tab that has the same game or table open. */
import { fragment, rename } from "../shell/navigation.ts";
import { fail, notify, redraw } from "../shell/shell.ts";
import type { Keeper } from "../store/keeper.ts";
import { hear } from "../store/news.ts";
import type { Saved } from "../store/placing.ts";

const NEWS = {
  followed: "This was played on in another tab, or elsewhere. You now see it as it stands there.",
  parted: "Another tab has saved something else in this place. Both are kept, under Saved games.",
  deleted: "This was deleted in another tab. It will be saved again if you play on.",
};

/**
 * Returns what to call before each action. If that says true, the screen had fallen behind, and
 * `reopen` has been called. `route` is the word before the id in the address.
 */
export function followTabs<Entry extends Saved>(
  keeper: Keeper<Entry>,
  route: string,
  reopen: () => Promise<void>,
  signal: AbortSignal,
): () => Promise<boolean> {
  const catchUp = async () => {
    const news = await keeper.catchUp();
    if (!news || signal.aborted) return signal.aborted;
    if (news === "followed") await reopen();
    rename(fragment({ [route]: keeper.id }));
    notify("tabs", { text: NEWS[news], alert: true });
    return news === "followed";
  };
  const look = () => catchUp().then(redraw, fail);
  hear("elsewhere", look, signal);
  hear("imported", look, signal);
  return catchUp;
}
