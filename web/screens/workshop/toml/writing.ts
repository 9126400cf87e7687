/** Values as TOML, laid out as an author would write them. */

export type Value = string | number | boolean | Value[] | Table;
export type Table = { [key: string]: Value };
export type Path = (string | number)[];

const WIDTH = 100;

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isEntries = (value: Value): value is Table[] =>
  Array.isArray(value) && value.length > 0 && value.every(isTable);

/** Whether it is better under a heading of its own than on one line. */
export const isSection = (path: Path, value: Value): boolean =>
  isEntries(value) ||
  (isTable(value) &&
    (path.length === 1 ||
      typeof path.at(-1) === "number" ||
      Object.values(value).some((inner) => isTable(inner) || isEntries(inner)) ||
      (Object.keys(value).length > 2 && inline(value).length > WIDTH && path.at(-1) !== "art")));

const quoted = (text: string) =>
  JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd")).replaceAll("\x7f", "\\u007f");

const keyText = (key: string) => (/^[\w-]+$/.test(key) ? key : quoted(key));

export const dotted = (path: Path) =>
  path.flatMap((step) => (typeof step === "string" ? keyText(step) : [])).join(".");

export function inline(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "string") return value.includes("\n") ? overLines(value) : quoted(value);
  if (!isTable(value)) return String(value);
  const pairs = Object.entries(value).map(([key, inner]) => `${keyText(key)} = ${inline(inner)}`);
  return pairs.length ? `{ ${pairs.join(", ")} }` : "{}";
}

export function overLines(text: string): string {
  const lines = text.split("\n").map((line) => quoted(line).slice(1, -1));
  return `"""\n${lines.join("\n")}"""`;
}

export function pair(path: Path, value: Value): string {
  const line = `${dotted(path)} = ${inline(value)}`;
  if (!Array.isArray(value) || value.length < 2 || line.length <= WIDTH) return line;
  return `${dotted(path)} = [\n${value.map((each) => `  ${inline(each)},\n`).join("")}]`;
}

/** A table or a list of them, with its headings. The empty path is a whole file. */
export function section(path: Path, value: Value): string {
  if (!isTable(value)) {
    return [value]
      .flat()
      .map((entry, index) => section([...path, index], entry))
      .join("\n\n");
  }
  const parts = Object.entries(value);
  const isApart = ([key, inner]: [string, Value]) => isSection([...path, key], inner);
  const lines = parts.filter((part) => !isApart(part)).map(([key, inner]) => pair([key], inner));
  const below = parts.filter(isApart).map(([key, inner]) => section([...path, key], inner));
  if (typeof path.at(-1) === "number") lines.unshift(`[[${dotted(path)}]]`);
  else if (path.length && (lines.length || !below.length)) lines.unshift(`[${dotted(path)}]`);
  return [lines.join("\n"), ...below].filter(Boolean).join("\n\n");
}
