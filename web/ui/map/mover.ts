/** The mover on the map: solid where it is, and in outline where it will be after the next step. */
import { nothing, svg } from "lit-html";
import { seeded } from "../../art/random.ts";
import type { Chart, Site } from "../../engine/types.ts";
import { upTo } from "../words.ts";

const SPOTS = 14;

export function cover({ id, mover }: Site, seed: string) {
  if (!mover) return nothing;
  const random = seeded(`${seed}/cover/${id}`);
  const spot = (step: number) => {
    const turn = ((step + random() * 0.6) * 360) / SPOTS;
    const size = mover === "now" ? 0.8 + random() * 0.7 : 0.65;
    return svg`<path d="M0 0C-9-6-7-17 0-21C7-17 9-6 0 0z"
      transform="rotate(${turn}) translate(0 ${-42 - random() * 9}) scale(${size})"/>`;
  };
  return svg`<g class="cover ${mover}" data-mover=${mover}>
    <circle r=${mover === "now" ? 78 : 66}/>${upTo(SPOTS).map(spot)}
  </g>`;
}

/** Beside the nearest site that it covers, or is about to. */
export function moverName({ sites, here }: Chart, name: string) {
  const { x = 0, y = 0 } = sites.find(({ id }) => id === here) ?? {};
  const far = (site: Site) => Math.hypot(site.x - x, site.y - y) + (site.mover === "now" ? 0 : 999);
  const [site] = sites
    .filter(({ id, mover }) => mover && id !== here)
    .sort((a, b) => far(a) - far(b));
  if (!site) return nothing;
  const label = site.mover === "now" ? name : `${name}, next`;
  return svg`<text class="label mover" x=${site.x} y=${site.y - 58}>${label}</text>`;
}
