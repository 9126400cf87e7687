/** A draft's TOML files, read as one pack. */
import type { Spot } from "../../../engine/types.ts";
import { Toml, valueAt } from "./editing.ts";
import { isTable, type Table, type Value } from "./writing.ts";

export type Texts = Record<string, string>;

export interface Entry extends Spot {
  list: string;
  data: Table;
}

export const CARD_LISTS = ["discovery", "encounter", "foe"];

export const within = ({ file, path }: Spot, ...steps: Spot["path"]): Spot => ({
  file,
  path: [...path, ...steps],
});

export const spotKey = ({ file, path }: Spot) => [file, ...path].join("|");

export function spotOf(key: string): Spot {
  const [file = "", ...path] = key.split("|");
  return { file, path: path.map((step) => (/^\d+$/.test(step) ? Number(step) : step)) };
}

function parsed(text: string): Toml | undefined {
  try {
    return new Toml(text);
  } catch {
    return undefined;
  }
}

/** What stands above the first heading of each file, which is quick to read. */
export function headOf(texts: Texts): Record<"id" | "name" | "author" | "blurb", string> {
  const heads = Object.values(texts).map((text) => parsed(text.split(/^\s*\[/m, 1)[0] ?? "")?.data);
  const said = (key: string) => String(heads.find((head) => head?.[key])?.[key] ?? "");
  return {
    id: said("id"),
    name: said("name") || "Untitled",
    author: said("author"),
    blurb: said("blurb"),
  };
}

export class Files {
  readonly texts: Texts;
  /** In the order in which the game reads them. */
  readonly names: string[];
  readonly #read: Map<string, Toml | undefined>;
  #entries: Entry[] | undefined;

  /** What `earlier` has parsed is not parsed again. */
  constructor(texts: Texts, earlier?: Files) {
    this.texts = texts;
    this.names = Object.keys(texts).sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
    const known = earlier ? [...earlier.#read] : [];
    this.#read = new Map(known.filter(([name]) => earlier?.texts[name] === texts[name]));
  }

  /** Nothing, while it is not TOML. */
  toml(name: string): Toml | undefined {
    if (!this.#read.has(name)) this.#read.set(name, parsed(this.texts[name] ?? ""));
    return this.#read.get(name);
  }

  at({ file, path }: Spot): Value | undefined {
    return valueAt(this.toml(file)?.data, path);
  }

  /** Where a key at the top of the pack is written, or would be. */
  top(key: string): Spot {
    const holding = (each: string) =>
      this.names.findLast((file) => this.at({ file, path: [each] }) !== undefined);
    return { file: holding(key) ?? holding("id") ?? this.names[0] ?? "pack.toml", path: [key] };
  }

  /** Where a new entry of a list goes, in this file. */
  end(list: string, file: string): Spot {
    return { file, path: [list, [this.at({ file, path: [list] }) ?? []].flat().length] };
  }

  /** Of every list at the top of the pack. */
  get entries(): Entry[] {
    this.#entries ??= this.names.flatMap((file) =>
      Object.entries(this.toml(file)?.data ?? {}).flatMap(([list, value]) =>
        Array.isArray(value)
          ? value.flatMap((data, index) =>
              isTable(data) ? { file, path: [list, index], list, data } : [],
            )
          : [],
      ),
    );
    return this.#entries;
  }

  with({ file, path }: Spot, value: Value | undefined): Files {
    const text = this.toml(file)?.with(path, value);
    return text === undefined ? this : new Files({ ...this.texts, [file]: text }, this);
  }
}
