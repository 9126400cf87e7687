/** What is drawn behind a vignette's subject, and in front of it. */

import { seeded } from "../../random.ts";
import * as cellars from "./cellars.ts";
import { deepen, tilt } from "./depth.ts";
import { hush, margin } from "./frame.ts";
import * as halls from "./halls.ts";
import * as interiors from "./interiors.ts";
import * as landmarks from "./landmarks.ts";
import * as remains from "./remains.ts";
import { type Drawing, Sheet, type Stage } from "./stage.ts";
import * as wastes from "./wastes.ts";
import * as weathers from "./weather.ts";
import * as woods from "./woods.ts";

export interface Scene {
  /** A sign on the map. */
  glyph: string;
  weather: string[];
  /** From 1 at the edge to 8 at most. It is 0 at the gate. */
  ring: number;
  seed: string;
  /** Whether there is no subject, so that the place is the picture. */
  empty: boolean;
}

const ROOMS = { ...interiors, ...cellars, ...halls };

const SETTINGS = new Map<string, Drawing>(
  Object.entries({ ...woods, ...wastes, ...remains, ...landmarks, ...ROOMS }),
);

const WEATHERS = new Map<string, Drawing>(Object.entries(weathers));

/** A glyph that has no backdrop is shown as grass. */
export function scenery(scene: Scene): { behind: string; before: string } {
  const { glyph, weather, ring, seed, empty } = scene;
  const chance = seeded(`${seed}/${glyph}`);
  const wide = chance() < 0.5 ? 1 : -1;
  const stage: Stage = {
    sky: new Sheet(chance, { wide }),
    land: new Sheet(chance, { wide, turn: wide * tilt(ring) }),
    air: new Sheet(chance, { wide }),
    front: new Sheet(chance, { wide }),
    chance,
    empty,
    indoors: Object.hasOwn(ROOMS, glyph),
  };
  (SETTINGS.get(glyph) ?? woods.grass)(stage);
  if (!empty) hush(stage.land, 0.125);
  for (const word of weather) WEATHERS.get(word)?.(stage);
  deepen(stage, ring);
  const place = stage.sky.markup() + stage.land.markup();
  return {
    behind: (empty ? place : `<g opacity=".64" stroke-width="2">${place}</g>`) + stage.air.markup(),
    before: stage.front.markup() + margin(chance),
  };
}
