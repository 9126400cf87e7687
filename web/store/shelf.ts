import * as v from "valibot";
import { keys, read, remove, write } from "./storage.ts";

/** JSON text as a value of this shape, or nothing if it is not one. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | undefined,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

/** Stored things of one kind, by id. One that cannot be read is left as it is. */
export class Shelf<Schema extends v.GenericSchema> {
  readonly schema: Schema;
  readonly #kind: string;

  constructor(kind: string, schema: Schema) {
    this.#kind = `${kind}:`;
    this.schema = schema;
  }

  key(id: string): string {
    return this.#kind + id;
  }

  get(id: string): v.InferOutput<Schema> | undefined {
    return parse(this.schema, this.raw(id));
  }

  raw(id: string): string | undefined {
    return read(this.key(id));
  }

  /** False if it could be kept only in memory. */
  put(id: string, value: v.InferOutput<Schema>): boolean {
    return write(this.key(id), JSON.stringify(value));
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
    return this.ids().filter((id) => this.get(id) === undefined);
  }
}
