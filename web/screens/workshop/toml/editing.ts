/** Changes one value in a TOML text, and leaves every other character as its author wrote it. */
import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import {
  dotted,
  inline,
  isSection,
  isTable,
  overLines,
  type Path,
  pair,
  section,
  type Table,
  type Value,
} from "./writing.ts";

type Span = { range: [number, number] };
type Placed<Node> = { path: Path; node: Node };

export const startsWith = (path: Path, start: Path) =>
  start.length <= path.length && start.every((step, index) => step === path[index]);

export const valueAt = (holder: Value | undefined, path: Path) =>
  path.reduce<Value | undefined>(
    (value, step) =>
      typeof value === "object" && Object.hasOwn(value, step) ? (value as Table)[step] : undefined,
    holder,
  );

const keysOf = ({ key }: AST.TOMLKeyValue): Path => getStaticTOMLValue(key);

const nested = (path: Path, value: Value) =>
  path.reduceRight<Value>(
    (inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }),
    value,
  );

export class Toml {
  readonly text: string;
  readonly data: Table;
  readonly #tables: Placed<AST.TOMLTable>[] = [];
  readonly #pairs: Placed<AST.TOMLKeyValue>[] = [];

  /** Throws if the text is not TOML. */
  constructor(text: string) {
    const program = parseTOML(text, { tomlVersion: "1.0" });
    this.text = text;
    this.data = getStaticTOMLValue(program) as Table;
    for (const node of program.body[0].body) {
      const [path, pairs] =
        node.type === "TOMLTable" ? [node.resolvedKey, node.body] : [[], [node]];
      if (node.type === "TOMLTable") this.#tables.push({ path, node });
      for (const each of pairs) this.#pairs.push({ path: [...path, ...keysOf(each)], node: each });
    }
  }

  /** The text with this value set, or with `undefined`, taken out. A list's length appends to it. */
  with(path: Path, value: Value | undefined): string {
    const holder = this.#pairs.find((each) => startsWith(path, each.path));
    if (holder && (value !== undefined || holder.path.length < path.length)) {
      return this.#within(holder.node.value, path.slice(holder.path.length), value);
    }
    if (value === undefined) return this.#without(path);
    return valueAt(this.data, path) === undefined
      ? this.#adding(path, value)
      : new Toml(this.#without(path)).with(path, value);
  }

  #splice(from: number, to: number, insert = ""): string {
    return this.text.slice(0, from) + insert + this.text.slice(to);
  }

  #lineStart(at: number): number {
    return at ? this.text.lastIndexOf("\n", at - 1) + 1 : 0;
  }

  #lineEnd(at: number): number {
    const end = this.text.indexOf("\n", at);
    return end < 0 ? this.text.length : end;
  }

  #within(node: AST.TOMLContentNode, path: Path, value: Value | undefined): string {
    const [step, ...rest] = path;
    if (node.type === "TOMLArray" && typeof step === "number") {
      const element = node.elements[step];
      if (value === undefined && !rest.length) return this.#withoutItem(node.elements, element);
      if (element) return this.#within(element, rest, value);
      return value === undefined
        ? this.text
        : this.#appending(node, node.elements, inline(nested(rest, value)));
    }
    if (node.type === "TOMLInlineTable" && typeof step === "string") {
      const item = node.body.find((each) => startsWith(path, keysOf(each)));
      const inner = path.slice(item ? keysOf(item).length : 0);
      if (value === undefined && !inner.length) return this.#withoutItem(node.body, item);
      if (item) return this.#within(item.value, inner, value);
      if (!node.body.some((each) => keysOf(each)[0] === step)) {
        return value === undefined
          ? this.text
          : this.#appending(node, node.body, `${dotted([step])} = ${inline(nested(rest, value))}`);
      }
      const plain = new Toml(
        this.#splice(...node.range, inline(getStaticTOMLValue(node) as Value)),
      );
      return plain.with(this.#pathTo(node, path), value);
    }
    if (value === undefined) return this.text;
    const wasOverLines = node.type === "TOMLValue" && node.kind === "string" && node.multiline;
    const written =
      wasOverLines && typeof value === "string" && !path.length
        ? overLines(value)
        : inline(nested(path, value));
    return this.#splice(...node.range, written);
  }

  /** From the top of the file. */
  #pathTo(node: AST.TOMLContentNode, rest: Path): Path {
    const { parent } = node;
    if (parent.type === "TOMLArray")
      return this.#pathTo(parent, [parent.elements.indexOf(node), ...rest]);
    if (parent.parent.type === "TOMLInlineTable")
      return this.#pathTo(parent.parent, [...keysOf(parent), ...rest]);
    return [...(this.#pairs.find((each) => each.node === parent)?.path ?? []), ...rest];
  }

  /** To a list or an inline table, on a line of its own if the last item has one. */
  #appending(holder: AST.TOMLArray | AST.TOMLInlineTable, items: Span[], item: string): string {
    const last = items.at(-1);
    if (!last && holder.type === "TOMLInlineTable")
      return this.#splice(...holder.range, `{ ${item} }`);
    if (!last) return this.#splice(holder.range[0] + 1, holder.range[0] + 1, item);
    const [start, end] = last.range;
    const [indent, after] = [
      this.text.slice(this.#lineStart(start), start),
      this.text.slice(end, this.#lineEnd(end)),
    ];
    if (indent.trim() || !/^\s*,\s*(#.*)?$/.test(after)) return this.#splice(end, end, `, ${item}`);
    return this.#splice(end + after.length, end + after.length, `\n${indent}${item},`);
  }

  #withoutItem(items: Span[], item: Span | undefined): string {
    if (!item) return this.text;
    const [start, end] = item.range;
    const comma = this.text.slice(end).match(/^(\s*(?:#.*\n\s*)*),[ \t]*/);
    const previous = items[items.indexOf(item) - 1]?.range[1];
    if (!comma) {
      const isJoined = previous !== undefined && /^\s*,\s*$/.test(this.text.slice(previous, start));
      return this.#splice(isJoined ? previous : start, end);
    }
    const [from, to] = [this.#lineStart(start), end + comma[0].length];
    const isAlone = !this.text.slice(from, start).trim() && this.text[to] === "\n";
    return isAlone
      ? this.#splice(from, to + 1, comma[1]?.trimStart())
      : this.#splice(start, to, comma[1]?.trimStart());
  }

  /** A note at the end of a pair's line stays, unless its whole table goes. */
  #without(path: Path): string {
    const tables = this.#tables
      .filter((each) => startsWith(each.path, path))
      .map(({ node }) => node);
    const pairs = this.#pairs.filter((each) => startsWith(each.path, path)).map(({ node }) => node);
    const gone = [
      ...tables,
      ...pairs.filter(({ parent }) => !tables.includes(parent as AST.TOMLTable)),
    ];
    let text = this.text;
    for (const { type, range } of gone.sort((a, b) => b.range[0] - a.range[0])) {
      const rest = type === "TOMLTable" ? /^.*\n*/ : /^[ \t]*\n?/;
      text = text.slice(0, this.#lineStart(range[0])) + text.slice(range[1]).replace(rest, "");
    }
    return text.replace(/\n+$/, "\n");
  }

  #adding(wanted: Path, given: Value): string {
    const depth = wanted.findIndex(
      (_, index) => valueAt(this.data, wanted.slice(0, index + 1)) === undefined,
    );
    const [path, value] = [wanted.slice(0, depth + 1), nested(wanted.slice(depth + 1), given)];
    const parent = path.slice(0, -1);
    const table = this.#tables.findLast((each) => startsWith(parent, each.path));
    const siblings = this.#pairs.filter(({ node }) =>
      table ? node.parent === table.node : node.parent.type !== "TOMLTable",
    );
    const rest = path.slice(table?.path.length ?? 0);
    const hasPlace = rest.length === 1 || siblings.some((each) => startsWith(each.path, parent));
    if (isSection(path, value) || (!hasPlace && isTable(value)))
      return this.#after(parent, section(path, value));
    if (!hasPlace) return this.#after(parent, section(parent, nested(path.slice(-1), value)));
    const last = siblings.at(-1)?.node ?? table?.node;
    if (!last) return `${pair(rest, value)}\n${this.text}`;
    const end = this.#lineEnd(last.range[1]);
    return this.#splice(end, end, `\n${pair(rest, value)}`);
  }

  /** Below all that is written under the nearest heading at or above `parent`. */
  #after(parent: Path, text: string): string {
    const last = this.#tables.findLast((each) => startsWith(each.path, parent));
    if (!parent.length) return `${this.text.trimEnd()}\n\n${text}\n`.trimStart();
    if (!last) return this.#after(parent.slice(0, -1), text);
    const end = this.#lineEnd(last.node.range[1]);
    return this.#splice(end, end, `\n\n${text}`);
  }
}
