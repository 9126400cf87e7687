import { expect, test } from "vitest";
import { completions } from "../../web/screens/workshop/completion.ts";

const verbs = (...forms) => forms.map((form) => ({ form, about: `About ${form}` }));
const KNOWN = {
  verbs: {
    effect: verbs("gain ITEM", "stamina ±N", "stamina -N else EFFECT", "carry out"),
    perk: verbs("in TERRAIN: EFFECTS", "on rise: EFFECTS"),
    subject: verbs("has THING", "homeward", "MARK"),
  },
  names: { item: ["lamp", "rope"], thing: ["lamp"], mark: ["hope"], terrain: ["bog"] },
};

test.each([
  ["effect", "ga", ["gain "]],
  ["effect", "gain ", ["gain lamp", "gain rope"]],
  ["effect", "gain ro", ["gain rope"]],
  ["effect", "carry o", ["carry out"]],
  ["effect", "stamina -1 else c", ["stamina -1 else carry out"]],
  ["effect", "gain lamp if not ho", ["gain lamp if not homeward", "gain lamp if not hope"]],
  ["perk", "in b", ["in bog: "]],
  ["perk", "on rise: gain lamp, g", ["on rise: gain lamp, gain "]],
  ["subject", "hope and has ", ["hope and has lamp"]],
])("in a %s, “%s” is completed", (among, typed, whole) => {
  const { from, options } = completions(typed, { control: "phrase", among }, KNOWN);
  expect(options.map(({ apply }) => typed.slice(0, from) + apply)).toEqual(whole);
  expect(options.every(({ detail }) => detail.startsWith("About"))).toBe(true);
});
