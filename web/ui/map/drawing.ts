/** The chart as a surveyor would draw it. It is handed the moves, and knows no rules. */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { GLYPHS } from "../../art/glyphs.ts";
import type { Chart, Footprint, Mover, PackInfo, Site } from "../../engine/types.ts";
import type { Label } from "./labels.ts";
import { LANDS } from "./land.ts";
import { lettering, notesOn } from "./lettering.ts";
import { beams, cover, pursuer } from "./mover.ts";

export interface Marks {
  /** The way home. */
  route?: string[];
  /** The sites that can be walked to, in the order of their buttons. */
  open?: string[];
  picked?: string;
  mover?: Mover | null;
  /** A challenger's steps so far. */
  ghost?: Footprint[];
}

const MARGIN = 100;

export function bounds({ sites }: Chart) {
  const [xs, ys] = [sites.map(({ x }) => x), sites.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return {
    left,
    top,
    width: Math.max(...xs) + MARGIN - left,
    height: Math.max(...ys) + MARGIN - top,
  };
}

/** The lines of every path, of the player's trail, and `along` any run of sites. */
export function waysOf({ sites, trail }: Chart, { map }: PackInfo) {
  const byId = new Map(sites.map((site) => [site.id, site]));
  const ways = (pairs: (string | undefined)[][]) =>
    pairs
      .map((pair) => pair.map((id) => byId.get(id ?? "")))
      .map(([from, to]) => (from && to ? LANDS[map].way(from, to) : ""))
      .join("");
  return {
    paths: ways(sites.flatMap(({ id, paths }) => paths.map((near) => [id, near]))),
    trail: ways(trail),
    along: (ids: string[]) => ways(ids.slice(1).map((id, step) => [ids[step], id])),
  };
}

/** The whole chart, to be looked at and printed. */
export function stillMap(
  chart: Chart,
  pack: PackInfo,
  seed: string,
  label = "The map, with your trail",
) {
  const { left, top, width, height } = bounds(chart);
  return html`<svg
    class="map ${pack.map}"
    viewBox="${left} ${top} ${width} ${height}"
    role="img"
    aria-label=${label}
  >
    ${drawing(chart, pack, seed, {})}
  </svg>`;
}

export function drawing(chart: Chart, pack: PackInfo, seed: string, marks: Marks) {
  const { route = [], open = [], picked, mover, ghost = [] } = marks;
  const land = LANDS[pack.map];
  const { paths, trail, along } = waysOf(chart, pack);
  const barriers = chart.sites.flatMap((a) =>
    chart.sites.map((b) => (a.id < b.id && !a.paths.includes(b.id) && land.barrier?.(a, b)) || ""),
  );
  const eachSite = (draw: (site: Site) => unknown) =>
    repeat(
      chart.sites,
      ({ id }) => id,
      (site) =>
        svg`<g class=${site.visited || !site.ring ? "visited" : ""} transform="translate(${site.x} ${site.y})">${draw(site)}</g>`,
    );
  const grounds = eachSite((site) => guard([seed], () => land.ground(site, seed)));
  // Paths cross hexes, but run up to the edges of rooms and clearings.
  const [under, over] = land.barrier ? [grounds, nothing] : [nothing, grounds];
  return svg`
    <g>${guard([seed], () => land.backdrop(pack.rings.length, seed))}</g>
    ${under}
    ${mover ? beams(chart, land.laneAside ?? 0) : nothing}
    ${mover ? eachSite((site) => guard([seed, site.mover], () => cover(site, mover, seed))) : nothing}
    <path class="barriers" d=${barriers.join("")}/>
    <path class="verge" d=${paths}/><path class="paths" d=${paths}/>
    <path class="route" d=${along([chart.here, ...route])}/>
    <path class="trail" d=${trail}/>
    ${mover ? svg`<path class="pursuit" d=${along(chart.pursuit)}/>` : nothing}
    <polyline class="ghost" points=${ghost.map(({ x, y }) => [x - 22, y + 22]).join(" ")}/>
    ${over}
    ${eachSite((site) => symbol(site, site.id === chart.here, open.indexOf(site.id) + 1, site.id === picked, notesOn(site, pack)))}
    ${mover ? pursuer(chart) : nothing}
    ${spectre(ghost.at(-1))}
    <g translate="no">${guard([chart, open.length], () => lettering(chart, pack, open, mover).map(written))}</g>`;
}

const spectre = (at?: Footprint) =>
  at &&
  svg`<g class="spectre" transform="translate(${at.x - 42} ${at.y + 18}) scale(1.3)"><title>Your challenger, a turn ago</title>
    <path d="M-16 22V-6a16 16 0 0 1 32 0V22l-8-7-8 7-8-7zM-6-7v3M6-7v3"/></g>`;

const written = ({ text, kind, size, left, right, top }: Label) =>
  svg`<text class="label ${kind}" x=${left} y=${top + size * 1.03} font-size=${size} textLength=${right - left}>${text}</text>`;

function symbol(site: Site, here: boolean, number: number, picked: boolean, notes: string[]) {
  return svg`<g class="site ${number ? "open" : ""} ${picked ? "picked" : ""} ${here ? "here" : ""} ${site.landmark ? "landmark" : ""}"
      data-site=${site.id}>
    <title>${[site.name, site.sought, ...notes].filter(Boolean).join(", ")}</title>
    <circle class="reach" r="56"/><circle class="halo" r="37"/>
    ${site.sought ? svg`<path class="sought" d="M0-54L54 0 0 54-54 0z"/>` : nothing}
    ${site.hazard ? svg`<path class="fog" d="M-50-20q12-9 25 0t25 0 25 0 25 0M-50 0q12-9 25 0t25 0 25 0 25 0M-50 20q12-9 25 0t25 0 25 0 25 0"/>` : nothing}
    ${site.barred ? svg`<path class="bars" d="M-56-30v60M56-30v60M-30-54h60M-30 54h60"/>` : nothing}
    <path class="symbol" d=${GLYPHS[site.glyph] ?? ""} transform="scale(1.45)"/>
    ${here ? svg`<path class="pin" d="M0-36C-6-48-15-54-15-64a15 15 0 0 1 30 0C15-54 6-48 0-36zM0-70a5.5 5.5 0 1 0 .1 0z"/>` : nothing}
    ${number ? svg`<circle class="badge" cx="33" cy="-31" r="17"/><text class="number" x="33" y="-22">${number}</text>` : nothing}
  </g>`;
}
