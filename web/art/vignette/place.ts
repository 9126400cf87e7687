/** A vignette's scenery, around whatever stands in it. It is fetched without the subjects. */

import { mounted } from "../figure/pen/layer.ts";
import { scenery } from "./settings/index.ts";

export function drawPlace(
  art: Record<string, string[]>,
  seed: string,
  ring: number,
  glyph: string,
  subjects = "",
): string {
  const { behind, before } = scenery({
    glyph: art.setting?.[0] ?? glyph,
    weather: art.weather ?? [],
    ring,
    seed,
    empty: !subjects,
  });
  return mounted(behind + subjects + before);
}
