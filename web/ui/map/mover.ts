/** The mover on the map: solid where it is, and in outline where it will be after the next step. */
import { nothing, svg } from "lit-html";
import { seeded } from "../../art/random.ts";
import type { Chart, Gait, Mover, Site } from "../../engine/types.ts";
import { upTo } from "../words.ts";
import type { Spot } from "./labels.ts";

const SPOTS = 14;
const PURSUER = "M-21 28C-20 2-14-20 0-34C14-20 20 2 21 28Q0 35-21 28z";
const EYE = "M-19 0Q0-17 19 0Q0 17-19 0z";

function petals({ id, mover }: Site, seed: string) {
  const random = seeded(`${seed}/cover/${id}`);
  const spot = (step: number) => {
    const turn = ((step + random() * 0.6) * 360) / SPOTS;
    const size = mover === "now" ? 0.8 + random() * 0.7 : 0.65;
    return svg`<path d="M0 0C-9-6-7-17 0-21C7-17 9-6 0 0z"
      transform="rotate(${turn}) translate(0 ${-42 - random() * 9}) scale(${size})"/>`;
  };
  return svg`<circle r=${mover === "now" ? 78 : 66}/>${upTo(SPOTS).map(spot)}`;
}

const COVERS: Record<Gait, (site: Site, seed: string) => unknown> = {
  spreads: petals,
  follows: ({ mover }) => svg`<circle r=${mover === "now" ? 74 : 66}/>`,
  // Its beam shows where it is.
  sweeps: ({ mover }) =>
    mover === "now"
      ? nothing
      : svg`<circle r="62"/><g transform="translate(-34 -36)"><path class="lid" d=${EYE}/><circle class="pupil" r="6"/></g>`,
};

export function cover(site: Site, { moves }: Mover, seed: string) {
  if (!site.mover) return nothing;
  return svg`<g class="cover ${site.mover} ${moves}" data-mover=${site.mover}>${COVERS[moves](site, seed)}</g>`;
}

/** They run the length of the map, charted or not. `aside` is where a lane's sites really lie. */
export const beams = (chart: Chart, aside: number) =>
  chart.beams.map(
    (x) =>
      svg`<rect class="beam" x="-70" y="-2000" width="140" height="6000" transform="translate(${x + aside})"/>`,
  );

/** One that follows stands on its site, or beside whatever else does. */
export function pursuerAt({ pursuit, sites, here }: Chart): Spot | undefined {
  const site = sites.find(({ id }) => id === pursuit[0]);
  return site && [site.x - (site.id === here || site.landmark ? 44 : 0), site.y];
}

export function pursuer(chart: Chart) {
  const spot = pursuerAt(chart);
  if (!spot) return nothing;
  return svg`<g class="pursuer" transform="translate(${spot.join(" ")}) scale(1.3)">
    <path d=${PURSUER}/><path class="eyes" d="M-14-10L-3-5Q-11 2-14-10zM14-10L3-5Q11 2 14-10z"/></g>`;
}

/** Its name goes by the first of these sites that it covers, or is about to. */
export function namedSite(sites: Site[], here: string, { moves }: Mover): Site | undefined {
  const covered = sites.filter(({ id, mover }) => mover && id !== here);
  return covered.find(({ mover }) => mover === (moves === "sweeps" ? "next" : "now")) ?? covered[0];
}
