/** The words that describe a plant. They match those that `shx_core/packs/art.py` accepts. */

const VOCABULARY = {
  habit: `herb rosette shrub tree vine creeper grass fern moss fungus bracket bulb succulent
    aquatic pitcher hanging`,
  leaf: `none ovate lanceolate linear cordate round spatulate sagittate palmate pinnate
    trifoliate oak needle kidney deltoid fan`,
  arrangement: "alternate opposite whorled basal spiral tufted",
  margin: "entire serrate crenate wavy spiny fringed",
  veins: "pinnate palmate parallel netted none",
  flower: `none star daisy bell trumpet umbel spike globe cup hood catkin spathe cross plume`,
  fruit: "none berry pod capsule cone nut wing burr lantern pome clock",
  feature: `thorns hairs dew drip spores mist glow embers frost tendrils spiral knots roots
    stilts tuber runners bladders holes spots stripes script rings eyes teeth hands ears
    faces veined bones feathers moths bees snails web threads crystals glass metal keys
    clockface ripples shadow twin mirrored inverted floating nested unravelling ghost
    stars stones nest leaning wilting ribbon door`,
  tint: "white yellow orange red pink violet blue green brown black silver",
} as const;

type Split<Text extends string, Found = never> = Text extends `${infer First} ${infer Rest}`
  ? Split<Rest, Found | (First extends `${infer Bare}\n` ? Bare : First)>
  : Exclude<Found | Text, "">;

export type Key = keyof typeof VOCABULARY;
export type Word<K extends Key> = Split<(typeof VOCABULARY)[K]>;

/** The words under one key of an art table, without those that mean nothing here. */
export function knownWords<K extends Key>(art: Record<string, string[]>, key: K): Word<K>[] {
  const known: string[] = VOCABULARY[key].split(/\s+/);
  return (art[key] ?? []).filter((word): word is Word<K> => known.includes(word));
}
