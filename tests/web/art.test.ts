/** The page has a drawing of its own for each art word that the core accepts. */
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { drawFigure } from "../../web/art/figure/index.ts";
import { GLYPHS } from "../../web/art/glyphs.ts";
import { drawPlant } from "../../web/art/plant/index.ts";

const LISTING = `
import json
from shx_core.packs.art import ART_WORDS, GLYPHS
print(json.dumps([ART_WORDS, GLYPHS]))`;

const [words, glyphs] = JSON.parse(execFileSync(process.env.PYTHON ?? "python", ["-c", LISTING]));
const HERB = { habit: ["herb"], leaf: ["ovate"], flower: ["star"] };

test.each(Object.keys(words))("no two words for %s are drawn alike", (key) => {
  const draw = (word) =>
    key === "figure"
      ? drawFigure({ figure: [word] }, "seed", 1)
      : drawPlant({ ...HERB, [key]: [word] }, "seed", 1);
  const drawings = words[key].map(draw);
  expect(words[key].filter((_, at) => drawings.indexOf(drawings[at]) < at)).toEqual([]);
});

test("every glyph is drawn", () => {
  expect(glyphs.filter((glyph) => !GLYPHS[glyph])).toEqual([]);
});
