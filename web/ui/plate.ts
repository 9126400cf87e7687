/** Ink plates: of finds, encounters and the surveyor. One is drawn to a frame, so none delays a click. */
import { html } from "lit-html";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import { until } from "lit-html/directives/until.js";
import { start } from "../engine/bridge.ts";
import { painted } from "../engine/jobs.ts";
import type { Card, Likeness, PackInfo, Picture, Setting } from "../engine/types.ts";
import { keyed } from "../shell/keyed.ts";
import { isKeptOffline } from "../site.ts";

type Subject = Pick<Card, "id" | "name" | "art"> & Partial<Pick<Card, "picture">>;

const MOST_KEPT = 160;

const kept = new Map<string, Promise<unknown>>();
let queue: Promise<unknown> = Promise.resolve();

/** Whether it is drawn alone, as in a catalogue. */
export const hasPlate = ({ art, picture }: Subject) =>
  Boolean(picture) || "habit" in art || "figure" in art;

export const plate = ({ id, name, art, ring, picture }: Subject & { ring: number }) =>
  picture
    ? authors(picture)
    : mounted("find", `A drawing of ${name}`, [id, art, ring], async () =>
        "habit" in art
          ? (await import("../art/plant/index.ts")).drawPlant(art, id, ring)
          : (await import("../art/figure/index.ts")).drawFigure(art, id, ring),
      );

const authors = ({ alt, data }: Picture) =>
  html`<svg class="plate" viewBox="0 0 300 400" role="img" aria-label=${alt}>
    <image href=${data} width="300" height="400" />
  </svg>`;

export const vignette = ({ id, name, art }: Subject, { glyph, ring }: Setting) =>
  mounted("vignette", `A sketch of ${name}`, [id, art, ring, glyph], async () =>
    "subject" in art
      ? (await import("../art/vignette/index.ts")).drawVignette(art, id, ring, glyph)
      : (await import("../art/vignette/place.ts")).drawPlace(art, id, ring, glyph),
  );

/** Of a whole pack: the ground that it begins on. */
export const landscape = ({ id, name, glyphs }: PackInfo) =>
  vignette({ id, name, art: {} }, { glyph: glyphs.at(1) ?? glyphs[0] ?? "gate", ring: 2 });

export const picture = (card: Subject & { ring: number }, setting: Setting) =>
  hasPlate(card) ? plate(card) : vignette(card, setting);

export function portrait({ name, face, dress, traits, x }: Likeness) {
  const sitter = { seed: String(face), dress, traits, x };
  const changes = traits.map((trait) => `, with ${trait.name}`).join("");
  return mounted("portrait", `A portrait of ${name || "you"}${changes}`, [sitter], async () =>
    (await import("../art/portrait/index.ts")).drawPortrait(sitter),
  );
}

/** Resolves when every plate that has been asked for is on the page. */
export const platesDrawn = () => queue.then(painted);

/** From the offline copy, a link is ready in a moment, and drawing would only delay it. */
async function linkStarted(): Promise<void> {
  if (location.hash && isKeptOffline()) await Promise.allSettled([start()]);
}

/** `from` is all that the drawing depends on. */
function mounted(kind: string, label: string, from: unknown[], draw: () => Promise<string>) {
  const key = JSON.stringify(from);
  if (!kept.has(key)) {
    // The markup is the artist's own. A pack's words only choose among its drawings.
    queue = queue
      .then(linkStarted)
      .then(painted)
      .then(draw)
      .then(unsafeSVG)
      .catch(() => void kept.delete(key));
    kept.set(key, queue);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  }
  return keyed(
    key,
    html`<svg class="plate ${kind}" viewBox="0 0 300 400" role="img" aria-label=${label}>
      ${until(kept.get(key))}
    </svg>`,
  );
}
