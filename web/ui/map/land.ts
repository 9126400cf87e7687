/** The ground under the symbols, in each of the three styles of map. */
import { type SVGTemplateResult, svg } from "lit-html";
import { GLYPHS } from "../../art/glyphs.ts";
import { seeded } from "../../art/random.ts";
import type { MapStyle, Site } from "../../engine/types.ts";
import { upTo } from "../words.ts";

export interface Land {
  /** What is there before anything has been seen. `names` are the rings'. */
  backdrop(names: string[], seed: string): SVGTemplateResult[];
  /** Where the rings are level bands, the height of the middle of each. */
  level?(index: number, count: number): number;
  /** Where rows are staggered, how far the sites of a lane lie from its middle, on average. */
  laneAside?: number;
  ground(site: Site, seed: string): SVGTemplateResult;
  /** The line of the path between two sites. */
  way(from: Site, to: Site): string;
  /** The line of what stands between two sites that no path joins. */
  barrier?(from: Site, to: Site): string;
}

const RING_GAP = 130;
const ROOM_DEPTH = 170;
const HEX = { width: 150, radius: 86.6, row: 130 };

const polar = (radius: number, angle: number) =>
  `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;

const rule = (y: number) => svg`<path class="contour" d="M-1400 ${y}H1400"/>`;

function wandering(from: Site, to: Site): string {
  const [a, b] = from.id < to.id ? [from, to] : [to, from];
  const random = seeded(a.id + b.id + a.x);
  const bend = (share: number) => {
    const aside = (random() - 0.5) * 0.4;
    return `${a.x + (b.x - a.x) * share + (b.y - a.y) * aside} ${a.y + (b.y - a.y) * share - (b.x - a.x) * aside}`;
  };
  return `M${a.x} ${a.y}C${bend(0.35)} ${bend(0.65)} ${b.x} ${b.y}`;
}

const rings: Land = {
  backdrop: (names, seed) =>
    names.map((name, index) => {
      const random = seeded(`${seed}/ring/${index}`);
      const [slow, quick] = [random() * 7, random() * 7];
      const radius = (names.length + 0.5 - index) * RING_GAP;
      const edge = (angle: number) =>
        radius + 11 * Math.sin(5 * angle + slow) + 5 * Math.sin(13 * angle + quick);
      const points = upTo(160)
        .map((step) => (step * Math.PI) / 80)
        .map((at) => polar(edge(at), at));
      const arc = `M${polar(radius + 7, -1)}A${radius + 7} ${radius + 7} 0 0 0 ${polar(radius + 7, 1)}`;
      return svg`<path class="contour" d="M${points.join("L")}z"/>
        <path id="ring-${index}" d=${arc} fill="none"/>
        <text class="region"><textPath href="#ring-${index}" startOffset="50%">${index + 1} · ${name}</textPath></text>`;
    }),
  ground(site, seed) {
    const random = seeded(`${seed}/${site.id}`);
    const first = random() * 7;
    const scatter = upTo(site.landmark || !site.ring ? 0 : 5).map(
      (step) => svg`<path class="scatter" d=${GLYPHS[site.glyph] ?? ""}
        transform="translate(${polar(54 + random() * 14, first + step * 1.256 + random() * 0.5)}) scale(${0.42 + random() * 0.22})"/>`,
    );
    return svg`${scatter}<circle class="floor" r="37"/>`;
  },
  way: wandering,
};

const ROOMS = [
  "M-46-38H46V38H-46z",
  "M-28-42H28L46-24V24L28 42H-28L-46 24V-24z",
  "M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0z",
  "M-34-46H34V-28H48V28H34V46H-34V28H-48V-28H-34z",
  "M-42 42V-14a42 34 0 0 1 84 0V42z",
];

const rooms: Land = {
  backdrop: (names) => names.map((_, index) => rule((index + 0.5) * ROOM_DEPTH + 22)),
  level: (index) => (index + 1) * ROOM_DEPTH + 22,
  ground(site, seed) {
    const shape = ROOMS[Math.floor(seeded(`${seed}/${site.id}`)() * ROOMS.length)];
    return svg`<path class="hatching" d=${shape}/><path class="floor" d=${shape}/>`;
  },
  way(from, to) {
    const [a, b] = from.y < to.y ? [from, to] : [to, from];
    if (a.ring === b.ring || Math.abs(a.ring - b.ring) > 1) return `M${a.x} ${a.y}L${b.x} ${b.y}`;
    const door = Math.sign(b.x - a.x) * 20;
    return `M${a.x + door} ${a.y}V${(a.y + b.y) / 2 - 8}H${b.x - door}V${b.y}`;
  },
};

const hexes: Land = {
  backdrop: (names) => names.map((_, index) => rule((2 * (names.length - index) - 0.5) * HEX.row)),
  level: (index, count) => (2 * (count - index) - 1.5) * HEX.row,
  laneAside: -HEX.width / 4,
  ground: () =>
    svg`<path class="floor" d="M${upTo(6)
      .map((corner) => polar(HEX.radius, (corner * Math.PI) / 3))
      .join("L")}z"/>`,
  way: wandering,
  barrier(from, to) {
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (Math.hypot(across, down) > HEX.width + 5) return "";
    const half = HEX.radius / HEX.width / 2;
    return `M${from.x + across / 2 + down * half} ${from.y + down / 2 - across * half}l${-2 * down * half} ${2 * across * half}`;
  },
};

export const LANDS: Record<MapStyle, Land> = { rings, rooms, hexes };
