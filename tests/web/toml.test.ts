import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seeded } from "../../web/art/random.ts";
import { papersOf } from "../../web/screens/workshop/starting.ts";
import { Toml } from "../../web/screens/workshop/toml/editing.ts";

const edit = (text, path, value) => new Toml(text).with(path, value);
const lines = (...all) => `${all.join("\n")}\n`;

test.each([
  [
    "a note beside it",
    'map = "rooms" # or rings\n',
    ["map"],
    "hexes",
    'map = "hexes" # or rings\n',
  ],
  ["a note on a key that goes", "a = 1 # why\nb = 2\n", ["a"], undefined, "# why\nb = 2\n"],
  ["an inline table", "a = { b = 1 }\n", ["a", "c"], "x", 'a = { b = 1, c = "x" }\n'],
  ["the last of a list", 'a = ["x", "y"]\n', ["a", 1], undefined, 'a = ["x"]\n'],
  ["text over lines", 'a = """\nold"""\n', ["a"], "new", 'a = """\nnew"""\n'],
  ["a dotted key", "a.b = 1\n", ["a", "c"], 2, "a.b = 1\na.c = 2\n"],
  [
    "a list over lines",
    lines("a = [", '  "x", # first', "]"),
    ["a", 1],
    "y",
    lines("a = [", '  "x", # first', '  "y",', "]"),
  ],
  [
    "an entry before the next card",
    lines("[[card]]", "id = 1", "", "# The second", "[[card]]", "id = 2"),
    ["card", 0, "option", 0],
    { id: "go" },
    lines(
      "[[card]]",
      "id = 1",
      "",
      "[[card.option]]",
      'id = "go"',
      "",
      "# The second",
      "[[card]]",
      "id = 2",
    ),
  ],
  [
    "a key above the table's own tables",
    lines("[[card]]", "id = 1", "[card.roll]", "n = 2"),
    ["card", 0, "ring"],
    3,
    lines("[[card]]", "id = 1", "ring = 3", "[card.roll]", "n = 2"),
  ],
])("an edit keeps the layout: %s", (_, before, path, value, after) => {
  expect(edit(before, path, value)).toBe(after);
});

const ODD = lines(
  "top.dotted = 1 # one",
  'ring = [ # two\n  { name = "a", art.figure = "key" }, # three\n  { name = "b" } # four\n  ,{ name = "c" }\n]',
  "[palette.light] # five",
  "ink = 'x'",
  "[[card]]",
  'roll.skill = "s"\nroll.win = { effects = [] }',
  "[other]",
  "[[card]]",
  "[[card.option]]",
  "[card.option.roll.win]",
  '"odd key" = 1',
);
const EXAMPLES = "shx_core/cli/examples/wreck/";
const TEXTS = [
  ODD,
  "",
  ...readdirSync(EXAMPLES).map((name) => readFileSync(EXAMPLES + name, "utf8")),
];
const VALUES = [
  undefined,
  undefined,
  7,
  'a "b"\\\n\tc\u007f"',
  [],
  ["x"],
  {},
  { a: { b: [1] } },
  [{ id: "n", t: { u: 1 } }],
];

function places(value, path = []) {
  if (typeof value !== "object") return [];
  const own = Array.isArray(value) ? [...value.keys()] : [...Object.keys(value), "fresh"];
  return own.flatMap((key) => [[...path, key], ...places(value[key], [...path, key])]);
}

/** Taking out the last thing in a table or a list may take that out too. */
function pruned(value) {
  if (typeof value !== "object") return value;
  const kept = Object.entries(value).flatMap(([key, inner]) =>
    pruned(inner) === undefined ? [] : [[key, pruned(inner)]],
  );
  if (!kept.length) return undefined;
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}

test.each([...TEXTS.keys()])(
  "any edit of text %i reads back as that edit alone",
  (index) => {
    const [random, toml] = [seeded(String(index)), new Toml(TEXTS[index])];
    const pick = (some) => some[Math.floor(random() * some.length)];
    const everywhere = places(toml.data);
    for (let turn = 0; turn < (index ? 120 : 1200); turn++) {
      const [wanted, path] = [structuredClone(toml.data), [...pick(everywhere)]];
      let [holder, value] = [
        path.slice(0, -1).reduce((part, key) => part[key], wanted),
        pick(VALUES),
      ];
      if (Array.isArray(holder)) {
        if (value !== undefined) path[path.length - 1] = holder.length;
        value &&= holder[0];
        holder.splice(path.at(-1), 1, ...(value === undefined ? [] : [value]));
      } else if (value === undefined) delete holder[path.at(-1)];
      else holder[path.at(-1)] = value;
      const after = toml.with(path, value);
      expect(pruned(new Toml(after).data), `${path} = ${JSON.stringify(value)}`).toEqual(
        pruned(wanted),
      );
    }
  },
  60_000,
);

test("a pack that is at hand only as data is written out whole", () => {
  const [file] = readdirSync("content/editions").filter((name) => name.startsWith("dungeon"));
  const source = readFileSync(`content/editions/${file}`, "utf8");
  const joined = {};
  for (const [, text] of Object.entries(papersOf(source).texts).sort()) {
    for (const [key, value] of Object.entries(new Toml(text).data))
      joined[key] = joined[key]?.concat(value) ?? value;
  }
  expect(joined).toEqual(JSON.parse(source));
});
