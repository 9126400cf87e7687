/** The mover on the map: solid where it is, and in outline where it will be after the next step. */
import { nothing, svg } from "lit-html";
import { seeded } from "../../art/random.ts";
import type { Chart, Gait, Mover, Site } from "../../engine/types.ts";
import { upTo } from "../words.ts";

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
  sweeps: () =>
    svg`<circle r="66"/><g transform="translate(-36 -40)"><path class="lid" d=${EYE}/><circle class="pupil" r="6"/></g>`,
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

/** One that follows stands on its site. */
export function pursuer({ pursuit, sites, here }: Chart) {
  const site = sites.find(({ id }) => id === pursuit[0]);
  if (!site) return nothing;
  const aside = site.id === here || site.landmark ? -44 : 0;
  return svg`<g class="pursuer" transform="translate(${site.x + aside} ${site.y}) scale(1.3)">
    <path d=${PURSUER}/><path class="eyes" d="M-14-10L-3-5Q-11 2-14-10zM14-10L3-5Q11 2 14-10z"/></g>`;
}

/** Beside the nearest site that it covers, or is about to. */
export function moverName({ sites, here }: Chart, { name, moves }: Mover) {
  const { x = 0, y = 0 } = sites.find(({ id }) => id === here) ?? {};
  const first = moves === "sweeps" ? "next" : "now";
  const far = (site: Site) =>
    Math.hypot(site.x - x, site.y - y) + (site.mover === first ? 0 : 9999);
  const [site] = sites
    .filter(({ id, mover }) => mover && id !== here)
    .sort((a, b) => far(a) - far(b));
  if (!site) return nothing;
  const label = site.mover === "now" ? name : `${name}, next`;
  return svg`<text class="label mover" x=${site.x} y=${site.y - 58}>${label}</text>`;
}
