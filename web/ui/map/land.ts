/** The ground under the symbols, in each of the three styles of map. */
import { type SVGTemplateResult, svg } from "lit-html";
import { GLYPHS } from "../../art/glyphs.ts";
import { seeded } from "../../art/random.ts";
import type { MapStyle, Site } from "../../engine/types.ts";
import { upTo } from "../words.ts";
import type { Spot } from "./labels.ts";

export interface Land {
  /** What is there before anything has been seen, for so many rings. */
  backdrop(count: number, seed: string): SVGTemplateResult[];
  /** Where a ring's name might go, the nearest to the player first. */
  band(index: number, count: number, here: { x: number; y: number }): Spot[];
  /** How far a site reaches from its middle. */
  reach: number;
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

/** 0, then further and further to each side by turns. */
const outward = (count: number) => [0, ...upTo(count).flatMap((step) => [-step, step])];

const level = (x: number, y: number) => outward(16).map((step): Spot => [x - 260 + step * 50, y]);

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
  reach: 39,
  backdrop: (count, seed) =>
    upTo(count).map((ring) => {
      const random = seeded(`${seed}/ring/${ring - 1}`);
      const [slow, quick] = [random() * 7, random() * 7];
      const radius = (count + 1.5 - ring) * RING_GAP;
      const edge = (angle: number) =>
        radius + 11 * Math.sin(5 * angle + slow) + 5 * Math.sin(13 * angle + quick);
      const points = upTo(160)
        .map((step) => (step * Math.PI) / 80)
        .map((at) => polar(edge(at), at));
      return svg`<path class="contour" d="M${points.join("L")}z"/>`;
    }),
  band(index, count, { x, y }) {
    const radius = (count + 0.5 - index) * RING_GAP - 22;
    // Level lettering follows a ring best at its head or its foot.
    const angles = outward(24).map(
      (step) => (y < 0 ? Math.PI : 0) + (Math.sign(x) || 1) * step * 0.13,
    );
    return angles.map((angle) => [radius * Math.sin(angle), radius * Math.cos(angle)]);
  },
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
  reach: 52,
  backdrop: (count) => upTo(count).map((ring) => rule((ring - 0.5) * ROOM_DEPTH + 22)),
  band: (index, _, { x }) => level(x, (index + 0.5) * ROOM_DEPTH + 40),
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
  reach: 39,
  backdrop: (count) => upTo(count).map((ring) => rule((2 * ring - 0.5) * HEX.row)),
  band: (index, count, { x }) => level(x, (2 * (count - index) - 0.5) * HEX.row),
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
