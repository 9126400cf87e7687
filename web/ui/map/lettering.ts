/** What is written on the map, and what must be kept clear of it. */
import type { Chart, Mover, PackInfo, Site } from "../../engine/types.ts";
import { one } from "../words.ts";
import { around, type Box, boxAt, type Label, placeLabels, type Wanted } from "./labels.ts";
import { LANDS } from "./land.ts";
import { namedSite, pursuerAt } from "./mover.ts";

/** How far the diamond round a site that is sought reaches. */
const SOUGHT = 56;

export const notesOn = (site: Site, { words }: PackInfo) =>
  [
    site.find && one(words.discovery),
    site.hazard && words.hazard,
    site.shelter && "shelter",
    site.barred && "barred",
    site.echo && "something waits",
  ].filter((note) => typeof note === "string");

/** Each site, the pin, the numbers of the `open` sites, and a mover that follows. */
export function obstacles(chart: Chart, pack: PackInfo, open: string[]): Box[] {
  const pursuer = pursuerAt(chart);
  return [
    ...chart.sites.flatMap(({ id, x, y, sought }) => [
      boxAt([x, y], 2 * (sought ? SOUGHT : LANDS[pack.map].reach)),
      ...(id === chart.here ? [boxAt([x, y - 58], 34, 46)] : []),
      ...(open.includes(id) ? [boxAt([x + 33, y - 31], 36)] : []),
    ]),
    ...(pursuer ? [boxAt(pursuer, 58, 92)] : []),
  ];
}

export function lettering(
  chart: Chart,
  pack: PackInfo,
  open: string[],
  mover?: Mover | null,
): Label[] {
  const { reach, band } = LANDS[pack.map];
  const here = chart.sites.find(({ id }) => id === chart.here) ?? { x: 0, y: 0 };
  const far = ({ x, y }: Site) => Math.hypot(x - here.x, y - here.y);
  const sites = chart.sites.toSorted((a, b) => far(a) - far(b));
  const beside = (site: Site, text: string, kind: Wanted["kind"]): Wanted[] =>
    text ? [{ text, kind, spots: around(site, site.sought ? SOUGHT : reach) }] : [];
  const covered = mover && namedSite(sites, chart.here, mover);
  const wanted = [
    ...sites.flatMap((site) => beside(site, site.sought, "mover")),
    ...sites.flatMap((site) => beside(site, site.landmark || !site.ring ? site.name : "", "place")),
    ...(covered
      ? beside(covered, mover.name + (covered.mover === "now" ? "" : ", next"), "mover")
      : []),
    ...sites.flatMap((site) => notesOn(site, pack).flatMap((note) => beside(site, note, "note"))),
    ...pack.rings.map((name, index): Wanted => ({
      text: [index + 1, name].filter(Boolean).join(" · "),
      kind: "region",
      spots: () => band(index, pack.rings.length, here),
    })),
  ];
  return placeLabels(wanted, obstacles(chart, pack, open));
}
