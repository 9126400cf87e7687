/** What a field or an entry holds when it has just been added. */
import type { Form, Understood } from "../../engine/types.ts";
import { USUAL_PALETTE } from "../../shell/theme.ts";
import { UNNAMED, unused } from "./ids.ts";
import type { Table, Value } from "./toml/writing.ts";

/** Beyond what is required, so that it plays at once. */
const ALSO: Record<string, Table> = {
  consequence: { text: "" },
  option: { label: "Do something" },
  foe: { wounds: 2, flight: { text: "", effects: ["stamina -1"] } },
  contract: { goal: "find 5", points: 5 },
  background: { stamina: 4, health: 4 },
  specimen: { worth: 5 },
  ring: { points: 10, discovery: 4 },
  variant: { when: "homeward" },
};

/** `taken` are the ids that a new entry may not have. */
export function blank(
  key: string,
  form: Form,
  names: Understood["names"],
  taken: unknown[] = [],
): Value {
  if (form.control !== "table") return form.listed ? [] : blankValue(key, form, names);
  const fields = Object.entries(form.fields ?? {}).filter(([, { required }]) => required);
  const entry = Object.fromEntries(
    fields.map(([name, field]) => [name, blank(name, field, names)]),
  );
  if ("id" in entry) entry.id = unused(UNNAMED + key, taken);
  const isConsequence = !fields.length && key !== "art" && form.fields?.effects;
  const made: Table = { ...entry, ...ALSO[isConsequence ? "consequence" : key] };
  if (key === "failure") made.effects = ["health -1"];
  if (key === "foe") wounding(made.challenge as Table);
  return made;
}

function blankValue(
  key: string,
  { control, required, usual, words, among, low }: Form,
  names: Understood["names"],
): Value {
  const plain = {
    flag: true,
    ratings: {},
    number: Math.max(low ?? 0, Number(usual ?? 0)),
    colour: USUAL_PALETTE[key === "paper" || key === "ink" ? key : "accent"],
    word: usual ?? words?.[0],
    name: required ? names[among ?? ""]?.[0] : "",
    text: required ? (key === "name" ? "Untitled" : "…") : usual,
  };
  return plain[control as keyof typeof plain] ?? "";
}

function wounding(challenge: Table): void {
  for (const outcome of ["triumph", "strong", "success"].filter((each) => each in challenge)) {
    challenge[outcome] = { text: "", effects: ["wound +1"] };
  }
}
