/** Entries in localStorage, each checked against a schema as it is read. */
import * as v from "valibot";
import { asideKeys, setAside } from "./damaged.ts";
import { tell } from "./news.ts";
import { isUnsaved, keys, read, remove, write } from "./storage.ts";

/** Of every stored entry. The first release wrote no version, and its entries count as 1. */
export const ENTRY_VERSION = 2;

export const versioned = v.looseObject({
  version: v.optional(v.pipe(v.number(), v.maxValue(ENTRY_VERSION))),
});

/** When an entry was last changed, as a time that `Date` can show. */
export const updated = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const json = v.pipe(v.string(), v.parseJson());

const shelves: { damaged(): string[] }[] = [];

/** The keys of all that cannot be read, whether it has been set aside or lies where it was. */
export const damagedKeys = () => [...shelves.flatMap((shelf) => shelf.damaged()), ...asideKeys()];

/** Stored things of one kind, by id. One that cannot be read is never written over. */
export class Shelf<Schema extends v.GenericSchema<unknown, object>> {
  readonly schema: Schema;
  readonly #kind: string;

  constructor(kind: string, schema: Schema) {
    this.#kind = `${kind}:`;
    this.schema = schema;
    shelves.push(this);
  }

  key(id: string): string {
    return this.#kind + id;
  }

  get(id: string): v.InferOutput<Schema> | undefined {
    const { success, output } = v.safeParse(json, this.raw(id));
    if (!success || !v.is(versioned, output)) return undefined;
    const entry = v.safeParse(this.schema, output);
    return entry.success ? entry.output : undefined;
  }

  raw(id: string): string | undefined {
    return read(this.key(id));
  }

  put(id: string, value: v.InferOutput<Schema>): void {
    const [key, old] = [this.key(id), this.raw(id)];
    if (old !== undefined && this.get(id) === undefined) {
      setAside(key, old);
      tell("damage");
    }
    write(key, JSON.stringify({ ...value, version: ENTRY_VERSION }));
  }

  isUnsaved(id: string): boolean {
    return isUnsaved(this.key(id));
  }

  remove(id: string): void {
    remove(this.key(id));
  }

  ids(): string[] {
    return keys(this.#kind).map((key) => key.slice(this.#kind.length));
  }

  all(): [string, v.InferOutput<Schema>][] {
    return this.ids().flatMap((id) => {
      const value = this.get(id);
      return value === undefined ? [] : [[id, value]];
    });
  }

  damaged(): string[] {
    return this.ids()
      .filter((id) => this.get(id) === undefined)
      .map((id) => this.key(id));
  }
}
