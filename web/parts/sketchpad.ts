/** The player's own drawing of a discovery, and their note on it. */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { getStroke } from "perfect-freehand";
import { closeDialog, notify, openDialog, redraw } from "../app/shell.ts";
import type { Card } from "../core/types.ts";
import {
  allSketches,
  MOST_NOTE,
  MOST_STROKES,
  putSketches,
  type Sketch,
  type Stroke,
} from "../store/sketches.ts";
import { typed } from "./form.ts";
import { hasPlate, plate } from "./plate.ts";

/** A touch wider than this many pixels is a palm. */
const WIDEST_FINGER = 60;

/** Once a pen has come near, touches on the pad are taken for the hand that holds it. */
let penInUse = false;

export async function openSketchpad(game: string, pack: string, card: Card): Promise<void> {
  const earlier = (await allSketches()).find((each) => each.game === game && each.card === card.id);
  const pad = new Pad(earlier ?? { game, pack, card: card.id, note: "", strokes: [] });
  penInUse = false;
  openDialog(
    card.name,
    () =>
      html` ${card.subtitle ? html`<p class="subtitle">${card.subtitle}</p>` : nothing}
        <div class="studio">${hasPlate(card) ? plate(card) : nothing}${pad.draw()}</div>`,
  );
}

/** A finished sketch, with its note. */
export const sketchFigure = ({ strokes, note }: Sketch) =>
  html`<figure class="sketch">
    ${strokes.length ? html`<svg viewBox="0 0 300 400" role="img" aria-label="Your sketch">${strokes.map(ink)}</svg>` : nothing}
    ${note ? html`<figcaption>${note}</figcaption>` : nothing}
  </figure>`;

function ink({ pen, points }: Stroke) {
  const outline = getStroke(points, { size: 3.6, thinning: 0.65, simulatePressure: !pen });
  return svg`<path d="M${outline.map((point) => point.map((n) => n.toFixed(1))).join("L")}z"/>`;
}

class Pad {
  readonly #sketch: Sketch;
  #live: { pointer: number; touch: boolean; stroke: Stroke } | undefined;

  constructor(sketch: Sketch) {
    this.#sketch = sketch;
  }

  draw() {
    const { strokes, note } = this.#sketch;
    const undo = () => this.#change({ strokes: this.#sketch.strokes.slice(0, -1) });
    return html` <svg
        class="pad"
        viewBox="0 0 300 400"
        role="img"
        aria-label="Your sketch pad"
        @pointerdown=${this.#down}
        @pointermove=${this.#move}
        @pointerup=${this.#up}
        @pointercancel=${this.#cancel}
      >
        ${strokes.length || this.#live ? nothing : svg`<text x="150" y="205">Draw it yourself</text>`}
        <g>${strokes.map((stroke) => guard([stroke], () => ink(stroke)))}</g>
        ${this.#live ? ink(this.#live.stroke) : nothing}
      </svg>
      <label
        >A note
        <textarea
          rows="2"
          maxlength=${MOST_NOTE}
          .value=${note}
          @input=${(event: Event) => this.#change({ note: typed(event) })}
        ></textarea>
      </label>
      <p class="row spread">
        <button aria-disabled=${!strokes.length} @click=${undo}>Undo stroke</button>
        <button class="primary" @click=${closeDialog}>Done</button>
      </p>`;
  }

  readonly #down = (event: PointerEvent) => {
    const pen = event.pointerType === "pen";
    penInUse ||= pen;
    if (pen && this.#live?.touch) this.#live = undefined;
    if (this.#live || event.button || isPalm(event)) return;
    if (this.#sketch.strokes.length >= MOST_STROKES) {
      return notify("failure", {
        text: `A sketch holds at most ${MOST_STROKES} strokes.`,
        alert: true,
      });
    }
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const stroke = { pen, points: [] };
    this.#live = { pointer: event.pointerId, touch: event.pointerType === "touch", stroke };
    this.#move(event);
  };

  readonly #move = (event: PointerEvent) => {
    penInUse ||= event.pointerType === "pen";
    if (this.#live?.pointer !== event.pointerId) return;
    if (isPalm(event)) return this.#cancel(event);
    const toPad = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPad);
    const round = (value: number, parts: number) => Math.round(value * parts) / parts;
    this.#live.stroke.points.push([round(x, 10), round(y, 10), round(event.pressure, 100)]);
    redraw();
  };

  readonly #up = (event: PointerEvent) => {
    if (this.#live?.pointer !== event.pointerId) return;
    const strokes = [...this.#sketch.strokes, this.#live.stroke];
    this.#live = undefined;
    void this.#change({ strokes });
  };

  readonly #cancel = (event: PointerEvent) => {
    if (this.#live?.pointer === event.pointerId) this.#live = undefined;
    redraw();
  };

  async #change(changes: Partial<Sketch>): Promise<void> {
    Object.assign(this.#sketch, changes);
    redraw();
    if (await putSketches([{ ...this.#sketch }])) return;
    const text =
      "This sketch cannot be saved here. It lasts until the tab closes, and is in any export.";
    notify("failure", { text, alert: true });
  }
}

function isPalm({ pointerType, width, height }: PointerEvent): boolean {
  return pointerType === "touch" && (penInUse || Math.max(width, height) > WIDEST_FINGER);
}
