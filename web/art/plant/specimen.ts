import { Chance } from "./chance.ts";
import { clamp } from "./ink/geometry.ts";
import type { Wash } from "./ink/marks.ts";
import { diluted, foliageOf, TINTS } from "./palette.ts";
import { knownWords, type Word } from "./vocabulary.ts";

/** Everything that is known about a plant before it is drawn. */
export interface Specimen {
  readonly habit: Word<"habit">;
  readonly leaf: Word<"leaf">;
  readonly arrangement: Word<"arrangement">;
  readonly margin: Word<"margin">;
  readonly veins: Word<"veins">;
  readonly flower: Word<"flower">;
  readonly fruit: Word<"fruit">;
  readonly features: ReadonlySet<Word<"feature">>;
  readonly tint: Wash;
  readonly foliage: Wash;
  /** From 0 in the outermost ring to 1 in the innermost. */
  readonly strangeness: number;
  readonly chance: Chance;
}

const RINGS = 6;
const USUAL_LEAF: Partial<Record<Word<"habit">, Word<"leaf">>> = {
  grass: "linear",
  bulb: "linear",
  fern: "pinnate",
  moss: "needle",
  aquatic: "round",
};

/** Features that replace living green with some other stuff, which takes the plant's tint. */
const LIFELESS: readonly Word<"feature">[] = ["metal", "glass", "bones", "embers"];

export function describe(art: Record<string, string[]>, seed: string, ring: number): Specimen {
  const depth = clamp(Math.round(ring) || 1, 1, RINGS);
  const habit = knownWords(art, "habit")[0] ?? "herb";
  const flower = knownWords(art, "flower")[0] ?? "none";
  const fruit = knownWords(art, "fruit")[0] ?? "none";
  const features = new Set(knownWords(art, "feature"));
  const tintName = knownWords(art, "tint")[0] ?? "green";
  const tint = TINTS[tintName];
  const barren = flower === "none" && fruit === "none" && tintName !== "green";
  const leavesTakeTint =
    barren || tintName === "silver" || LIFELESS.some((word) => features.has(word));
  return {
    habit,
    leaf: knownWords(art, "leaf")[0] ?? USUAL_LEAF[habit] ?? "ovate",
    arrangement: knownWords(art, "arrangement")[0] ?? "alternate",
    margin: knownWords(art, "margin")[0] ?? "entire",
    veins: knownWords(art, "veins")[0] ?? "pinnate",
    flower,
    fruit,
    features,
    tint,
    foliage: leavesTakeTint ? diluted(tint, 0.8) : foliageOf(depth),
    strangeness: (depth - 1) / (RINGS - 1),
    chance: new Chance(seed),
  };
}
