/** Writes what storage would not take, now that there may be room. */
import { hasUnsavedDrafts, retryDrafts } from "./drafts.ts";
import { games, tables } from "./games.ts";
import { LISTS } from "./lists.ts";
import { adopt, GAMES, TABLES } from "./placing.ts";
import { hasUnsavedSketches, retrySketches } from "./sketches.ts";
import { forgetUnsaved, isOvertaken, read, unsavedKeys, write } from "./storage.ts";

let retrying = Promise.resolve();

const isDatabaseBehind = () => hasUnsavedSketches() || hasUnsavedDrafts();

export const isAllSaved = () => !unsavedKeys().length && !isDatabaseBehind();

/** Whether more than a preference would be lost with this page. */
export const hasUnsavedWork = () =>
  unsavedKeys().some((key) => !/^(?:settings|task):/.test(key)) || isDatabaseBehind();

/** One try at a time, so that nothing is merged twice. */
export function retry(): Promise<void> {
  retrying = retrying
    .catch(() => {})
    .then(async () => {
      for (const key of unsavedKeys()) {
        const text = read(key);
        if (isOvertaken(key)) await merge(key);
        else if (text !== undefined) write(key, text);
      }
      await retrySketches();
      await retryDrafts();
    });
  return retrying;
}

/** Another tab has written here meanwhile, so this tab's entry arrives as one from outside would. */
async function merge(key: string): Promise<void> {
  const [kind = "", id = ""] = key.split(/:(.*)/s);
  const list = LISTS.get(kind);
  const [text, ids] = [read(key), list?.of(id)];
  const [game, table] = [kind === "game" && games.get(id), kind === "table" && tables.get(id)];
  forgetUnsaved(key);
  if (game) await adopt(GAMES, game, id);
  else if (table) await adopt(TABLES, table, id);
  else if (list && ids) list.extend(id, ids);
  else if (text !== undefined) write(key, text);
}
