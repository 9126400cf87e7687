/** The traits, and which of them a sitter wears. */

import { seeded } from "../../random.ts";
import { ANTIQUITY } from "./antiquity.ts";
import { GENERAL } from "./general.ts";
import { NERVES } from "./nerves.ts";
import type { Trait } from "./trait.ts";
import { UNDERGROWTH } from "./undergrowth.ts";
import { WOOD } from "./wood.ts";

/** Within a stage, traits are drawn in this order, whatever order they were taken in. */
const TRAITS = new Map<string, Trait>(
  Object.entries({ ...WOOD, ...UNDERGROWTH, ...NERVES, ...ANTIQUITY }),
);

const ORDER = [...TRAITS.values(), ...GENERAL];

/** A word that is unknown, or is worn already, gives way to a general mark. */
export function traitsOf(taken: { word: string; id: string }[]): Trait[] {
  const worn = new Set<Trait>();
  for (const { word, id } of taken) {
    const first = Math.floor(seeded(id)() * GENERAL.length);
    const choices = [TRAITS.get(word), ...GENERAL.slice(first), ...GENERAL];
    const trait = choices.find((choice) => choice && !worn.has(choice));
    if (trait) worn.add(trait);
  }
  return ORDER.filter((trait) => worn.has(trait));
}
