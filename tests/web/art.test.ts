/** The page has a drawing of its own for each art word that the core accepts. */
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { drawFigure } from "../../web/art/figure/index.ts";
import { OBJECTS } from "../../web/art/figure/objects/index.ts";
import { GLYPHS } from "../../web/art/glyphs.ts";
import { drawPlant } from "../../web/art/plant/index.ts";
import { drawPortrait } from "../../web/art/portrait/index.ts";
import { drawVignette } from "../../web/art/vignette/index.ts";
import { SUBJECTS } from "../../web/art/vignette/subjects/index.ts";

const LISTING = `
import json
from shx_core.packs.art import ART_WORDS, DRESSES, GLYPHS, TRAITS
print(json.dumps([{**ART_WORDS, "dress": DRESSES, "trait": TRAITS}, GLYPHS]))`;

const [words, glyphs] = JSON.parse(execFileSync(process.env.PYTHON ?? "python", ["-c", LISTING]));
const HERB = { habit: ["herb"], leaf: ["ovate"], flower: ["star"] };

const sitter = (dress, ...traits) =>
  drawPortrait({
    seed: "seed",
    dress,
    traits: traits.map((word, id) => ({ word, id: `m${id}` })),
    x: 1,
  });
const scene = (key) => (word) => drawVignette({ [key]: [word] }, "seed", 1, "grass");
const ARTISTS = {
  figure: (word) => drawFigure({ figure: [word] }, "seed", 1),
  subject: scene("subject"),
  weather: scene("weather"),
  setting: scene("setting"),
  dress: (word) => sitter(word),
  trait: (word) => sitter("", word),
};

test.each(Object.keys(words))(
  "no two words for %s are drawn alike",
  { timeout: 120_000 },
  (key) => {
    const draw = ARTISTS[key] ?? ((word) => drawPlant({ ...HERB, [key]: [word] }, "seed", 1));
    const drawings = words[key].map(draw);
    expect(words[key].filter((_, at) => drawings.indexOf(drawings[at]) < at)).toEqual([]);
    expect(words[key].filter((_, at) => /NaN|undefined/.test(drawings[at]))).toEqual([]);
  },
);

test("every subject that is drawn can be asked for", () => {
  expect([...SUBJECTS.keys(), ...OBJECTS.keys()].toSorted()).toEqual(words.subject.toSorted());
});

test("no word is drawn in two files", () => {
  const files = import.meta.glob(
    ["../../web/art/{figure/objects,vignette/subjects/*}/*.ts", "!**/*{index,parts}.ts"],
    { eager: true },
  );
  expect(Object.values(files).flatMap(Object.keys).toSorted()).toEqual(words.subject.toSorted());
});

test("a mutation with no word of its own still changes the portrait", () => {
  const portraits = [0, 1, 2, 3, 4, 5].map((count) => sitter("", ...Array(count).fill("")));
  expect(new Set(portraits).size).toBe(6);
});

test("every glyph is drawn", () => {
  expect(glyphs.filter((glyph) => !GLYPHS[glyph])).toEqual([]);
});
