import { Chance } from "./chance.ts";
import { clamp } from "./ink/geometry.ts";
import type { Wash } from "./ink/marks.ts";
import { diluted, foliageOf, TINTS } from "./palette.ts";
import { type Key, knownWords, type Word } from "./vocabulary.ts";

const RINGS = 6;
const USUAL_LEAF: Partial<Record<Word<"habit">, Word<"leaf">>> = {
  grass: "linear",
  bulb: "linear",
  fern: "pinnate",
  moss: "needle",
  aquatic: "round",
};

/** Everything that is known about a plant before it is drawn. */
export class Specimen {
  readonly habit: Word<"habit">;
  readonly leaf: Word<"leaf">;
  readonly arrangement: Word<"arrangement">;
  readonly margin: Word<"margin">;
  readonly veins: Word<"veins">;
  readonly flower: Word<"flower">;
  readonly fruit: Word<"fruit">;
  readonly features: readonly Word<"feature">[];
  readonly tint: Wash;
  readonly foliage: Wash;
  /** The colour of open petals: pale if a fleshy fruit is to follow, as in the rose family. */
  readonly blossom: Wash;
  /** From 0 in the outermost ring to 1 in the innermost. */
  readonly strangeness: number;
  readonly chance: Chance;
  /** Whether it has any of these features. */
  readonly has = (...words: Word<"feature">[]): boolean =>
    words.some((word) => this.features.includes(word));

  constructor(art: Record<string, string[]>, seed: string, ring: number) {
    const first = <K extends Key>(key: K, usual: Word<K>): Word<K> =>
      knownWords(art, key)[0] ?? usual;
    const depth = clamp(Math.round(ring) || 1, 1, RINGS);
    this.habit = first("habit", "herb");
    this.leaf = first("leaf", USUAL_LEAF[this.habit] ?? "ovate");
    this.arrangement = first("arrangement", "alternate");
    this.margin = first("margin", "entire");
    this.veins = first("veins", "pinnate");
    this.flower = first("flower", "none");
    this.fruit = first("fruit", "none");
    this.features = [...new Set(knownWords(art, "feature"))];
    this.tint = TINTS[first("tint", "green")];
    // The leaves take the tint if nothing else can, or if they are not living green.
    const leavesTakeTint =
      (this.barren && this.tint !== TINTS.green) ||
      this.tint === TINTS.silver ||
      this.has("metal", "glass", "bones", "embers");
    this.foliage = leavesTakeTint ? diluted(this.tint, 0.8) : foliageOf(depth);
    this.blossom = diluted(this.tint, this.fruit === "berry" || this.fruit === "pome" ? 0.25 : 1);
    this.strangeness = (depth - 1) / (RINGS - 1);
    this.chance = new Chance(seed);
  }

  get barren(): boolean {
    return this.flower === "none" && this.fruit === "none";
  }
}
