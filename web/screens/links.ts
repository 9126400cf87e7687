/** Opens a link, a code or a save. Whatever it holds is added; nothing of the player's is replaced. */

import { fragment, go, rename } from "../app/navigation.ts";
import type { Visit } from "../app/router.ts";
import type { Screen } from "../app/shell.ts";
import { ask, type Inspected } from "../core/bridge.ts";
import { FORMAT, importAll } from "../store/archive.ts";
import { addGame, games, tables } from "../store/games.ts";
import { keepPack } from "../store/packs.ts";
import { newId } from "../store/storage.ts";
import { challenge } from "./outfit.ts";
import { open as play } from "./play/play.ts";
import { open as openTable } from "./table/table.ts";
import { watch } from "./watch.ts";

export async function open(visit: Visit): Promise<Screen> {
  const { kind, link: text } = await ask("links.tidy", { text: location.hash });
  const onward = (to: Record<string, string>) => {
    if (!visit.signal.aborted) rename(fragment(to));
    return { ...visit, asked: new URLSearchParams(to) };
  };
  if (kind === "table") {
    const sitting = await adoptTable(text);
    return openTable(onward({ sitting }));
  }
  const inspected = await ask("game.inspect", { text });
  if (kind === "challenge") return challenge(inspected);
  if (kind === "watch") return watch(inspected.save, visit);
  const game = await adoptGame(inspected);
  return play(onward({ game }));
}

/** Open what was pasted into the box, or chosen as a file. */
export async function openText(pasted: string): Promise<string | undefined> {
  const text = pasted.trim();
  if (text.startsWith("{")) return openDocument(text);
  const plain = text.match(/#((?:pack|seed)=\S*|table$)/);
  if (plain) return void go(`#${plain[1]}`);
  const { kind, link } = await ask("links.tidy", { text });
  await ask(kind === "table" ? "table.inspect" : "game.inspect", { text });
  go(link);
}

/** Returns what to tell the player, if they stay where they are. */
async function openDocument(text: string): Promise<string | undefined> {
  const format = text.match(/"format"\s*:\s*"(understory-\w+)"/)?.[1];
  if (format === FORMAT) {
    const added = await importAll(parseExport(text));
    return `Imported. ${added || "No"} ${added === 1 ? "game or table was" : "games or tables were"} new.`;
  }
  if (format === "understory-table") go(fragment({ sitting: await adoptTable(text) }));
  else go(fragment({ game: await adoptGame(await ask("game.inspect", { text })) }));
}

function parseExport(text: string): object {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`This export is damaged or cut short, so nothing was imported. ${error}`);
  }
}

async function adoptGame({ save, summary, pack, source }: Inspected): Promise<string> {
  const twin = games.all().find(([, entry]) => entry.save === save);
  await keepPack(pack, source);
  return twin?.[0] ?? addGame({ save, summary });
}

async function adoptTable(text: string): Promise<string> {
  const table = await ask("table.inspect", { text });
  const twin = tables.all().find(([, entry]) => entry.save === table.save);
  const id = twin?.[0] ?? newId();
  if (!twin) tables.put(id, { ...table, updated: Date.now() });
  return id;
}
