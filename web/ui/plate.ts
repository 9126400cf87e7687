/** A card's ink plate. Plates are drawn one to a frame, so that none delays a click. */
import { html } from "lit-html";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import { until } from "lit-html/directives/until.js";
import { painted } from "../engine/jobs.ts";
import type { Card } from "../engine/types.ts";
import { keyed } from "../shell/keyed.ts";

type Subject = Pick<Card, "id" | "name" | "art" | "ring">;

const MOST_KEPT = 160;

const kept = new Map<string, Promise<unknown>>();
let queue: Promise<unknown> = Promise.resolve();

export const hasPlate = ({ art }: Subject) => "habit" in art || "figure" in art;

export function plate(card: Subject) {
  const key = JSON.stringify([card.id, card.art, card.ring]);
  if (!kept.has(key)) {
    queue = queue.then(() => draw(card)).catch(() => void kept.delete(key));
    kept.set(key, queue);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  }
  return keyed(
    key,
    html`<svg class="plate" viewBox="0 0 300 400" role="img" aria-label="A drawing of ${card.name}">
      ${until(kept.get(key))}
    </svg>`,
  );
}

/** Resolves when every plate that has been asked for is on the page. */
export const platesDrawn = () => queue.then(painted);

async function draw({ id, art, ring }: Subject) {
  await painted();
  const artist =
    "habit" in art
      ? (await import("../art/plant/index.ts")).drawPlant
      : (await import("../art/figure/index.ts")).drawFigure;
  // The markup is the artist's own. A pack's words only choose among its drawings.
  return unsafeSVG(artist(art, id, ring));
}
