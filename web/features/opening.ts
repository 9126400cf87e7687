/** Takes in a link, a code or a file. What it holds is added, or joins the game that it is. */
import { ask } from "../engine/bridge.ts";
import { checkSize, readText } from "../shell/files.ts";
import { encoded, type Given, isPack } from "../shell/given-files.ts";
import { fragment, go } from "../shell/navigation.ts";
import { notify } from "../shell/shell.ts";
import { EXPORT } from "../store/exporting.ts";
import { newEntry, remember } from "../store/games.ts";
import { importAll } from "../store/importing.ts";
import { adopt, GAMES, type Placing, TABLES } from "../store/placing.ts";
import { counted } from "../ui/words.ts";
import { receiveFiles, receiveWithGame } from "./receiving.ts";

/** Open what was pasted into the box, or chosen as a file. */
export async function openText(given: string): Promise<void> {
  const text = given.trim();
  const format =
    text.startsWith("{") && (text.match(/"format"\s*:\s*"(understory-\w+)"/)?.[1] ?? "?");
  if (format === EXPORT.format) return importExport(text);
  checkSize(given.length);
  if (format) return arrive(await (format === "understory-table" ? adoptTable : adoptGame)(text));
  const plain = text.match(/#((?:pack|seed|daily)=\S*|(?:table|daily)$)/);
  if (plain) return go(`#${plain[1]}`);
  const { kind, link } = await ask("links.tidy", { text });
  const check = { table: "table.inspect", parcel: "links.parcel" } as const;
  await ask(kind === "table" || kind === "parcel" ? check[kind] : "game.inspect", { text });
  go(link);
}

/** A pack, or saves and exports. */
export async function openFiles(given: Given): Promise<void> {
  if (isPack(given)) return receiveFiles(await encoded(given));
  for (const [, file] of given) await openText(await readText(file));
}

/** Where a game or a table now is, and what to tell the player when they get there. */
export interface Arrival {
  address: string;
  tell(): void;
}

function arrive({ address, tell }: Arrival): void {
  go(address);
  tell();
}

export async function adoptGame(text: string): Promise<Arrival> {
  const inspected = await ask("game.inspect", { text });
  await receiveWithGame(inspected.pack, inspected.source);
  const placing = await adopt(GAMES, newEntry(inspected));
  remember(inspected.summary);
  return arrival("game", placing);
}

export async function adoptTable(text: string): Promise<Arrival> {
  const table = await ask("table.inspect", { text });
  return arrival("sitting", await adopt(TABLES, { ...table, updated: Date.now() }));
}

function arrival(route: string, { id, news }: Placing<unknown>): Arrival {
  const text = "You have played this further here, so you see it as it stands now.";
  return {
    address: fragment({ [route]: id }),
    tell: () => news === "behind" && notify("news", { text }),
  };
}

async function importExport(text: string): Promise<void> {
  const { added, further, damaged } = await importAll(text);
  const were = (count: number) => counted(count, "game or table was", "games or tables were");
  const news = [
    `Imported. ${added ? were(added) : "No games or tables were"} new.`,
    further && `${were(further)} brought up to date.`,
    damaged &&
      `${counted(damaged, "entry is", "entries are")} damaged, and kept as found under Saved games.`,
  ];
  notify("news", { text: news.filter(Boolean).join(" "), alert: damaged > 0 });
}
