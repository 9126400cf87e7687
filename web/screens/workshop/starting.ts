/** The papers that a new draft begins with. */
import { fetchOwn, whole } from "../../engine/fetching.ts";
import type { Papers } from "../../engine/types.ts";
import { CARD_LISTS, Files, type Texts } from "./toml/files.ts";
import { isTable, section, type Table, type Value } from "./toml/writing.ts";

const MOST_IN_A_FILE = 24;

/** The site's starters, and all that is needed to make a site. */
export const kitText = () => whole(fetchOwn("workshop.json").then((got) => got.text()));

export const starters = async (): Promise<Texts[]> => JSON.parse(await kitText()).starters;

/** A pack that is at hand only as data. A long list has a file of its own, in parts of an easy size. */
export function papersOf(source: string): Papers {
  const pack: Table = JSON.parse(source);
  const papers: Papers = { texts: {}, pictures: {} };
  const unpictured = (card: Value) => {
    if (!isTable(card) || !isTable(card.picture)) return card;
    const { data, ...picture } = card.picture;
    papers.pictures[String(picture.file)] = String(data);
    return { ...card, picture };
  };
  for (const [key, value] of Object.entries(pack)) {
    const isLong =
      Array.isArray(value) && value.every(isTable) && value.length > MOST_IN_A_FILE / 2;
    if (!Array.isArray(value) || !(isLong || CARD_LISTS.includes(key))) continue;
    const parts = Math.ceil(value.length / MOST_IN_A_FILE);
    for (let part = 0; part < parts; part++) {
      const some = value.slice(part * MOST_IN_A_FILE, (part + 1) * MOST_IN_A_FILE).map(unpictured);
      const number = parts > 1 ? `-${String(part + 1).padStart(String(parts).length, "0")}` : "";
      papers.texts[`${key}${number}.toml`] = `${section([key], some)}\n`;
    }
    delete pack[key];
  }
  papers.texts["pack.toml"] = `${section([], pack)}\n`;
  return papers;
}

/** A par holds for one edition, and the id is part of that. */
export function christened(papers: Papers, head: Record<"id" | "name" | "author", string>): Papers {
  let files = new Files(papers.texts);
  for (const [key, value] of [...Object.entries(head), ["par", undefined] as const]) {
    files = files.with(files.top(key), value);
  }
  return { ...papers, texts: files.texts };
}

/** As the editor keeps text, whatever saved it. A folder that holds every file is left off their names. */
export function tidied({ texts, pictures }: Papers): Papers {
  const names = Object.keys(texts);
  const folder = names[0]?.match(/^[^/]+\//)?.[0] ?? "";
  const cut = names.every((name) => name.startsWith(folder)) ? folder.length : 0;
  const tidy = Object.entries(texts).map(([name, text]) => [
    name.slice(cut).replaceAll("|", "-"),
    text.replace(/\r\n?/g, "\n"),
  ]);
  return { texts: Object.fromEntries(tidy), pictures };
}
