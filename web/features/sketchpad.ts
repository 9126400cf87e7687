/** The player's own drawing of a discovery, and their note on it. */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { getStroke } from "perfect-freehand";
import type { Card } from "../engine/types.ts";
import { closeDialog, notify, openDialog, redraw } from "../shell/shell.ts";
import {
  hasUnsavedSketches,
  isBlank,
  MOST_NOTE,
  MOST_STROKES,
  type Sketch,
  type Stroke,
} from "../store/sketches.ts";
import { typed } from "../ui/form.ts";
import { hasPlate, plate } from "../ui/plate.ts";

/** A touch wider than this many pixels is a palm. */
const WIDEST_FINGER = 60;

/** Once a pen has come near, touches on the pad are taken for the hand that holds it. */
let penInUse = false;

/** Changes the sketch at once, and resolves when that has been saved, or has failed to be. */
type Change = (changes: Partial<Sketch>) => Promise<void>;

export function openSketchpad(card: Card, sketch: Sketch, change: Change): void {
  const pad = new Pad(sketch, change);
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
    ${note ? html`<figcaption tabindex="0">${note}</figcaption>` : nothing}
  </figure>`;

function ink({ pen, points }: Stroke) {
  const outline = getStroke(points, { size: 3.6, thinning: 0.65, simulatePressure: !pen });
  return svg`<path d="M${outline.map((point) => point.map((n) => n.toFixed(1))).join("L")}z"/>`;
}

class Pad {
  readonly #sketch: Sketch;
  readonly #keep: Change;
  /** What Remove took away, until the pad is closed. */
  #removed: Partial<Sketch> | undefined;
  #live: { pointer: number; touch: boolean; stroke: Stroke } | undefined;

  constructor(sketch: Sketch, keep: Change) {
    this.#keep = keep;
    this.#sketch = sketch;
  }

  draw() {
    const { strokes, note } = this.#sketch;
    const undo = () => this.#change({ strokes: this.#sketch.strokes.slice(0, -1) });
    const remove = () => {
      this.#removed = { strokes, note };
      return this.#change({ strokes: [], note: "" });
    };
    const removed = isBlank(this.#sketch) && this.#removed;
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
          .value=${live(note)}
          @input=${(event: Event) => this.#change({ note: typed(event) })}
        ></textarea>
      </label>
      <p class="row spread">
        <button data-repeats aria-disabled=${!strokes.length} @click=${undo}>Undo stroke</button>
        ${removed ? html`<button @click=${() => this.#change(removed)}>Put it back</button>` : html`<button aria-disabled=${isBlank(this.#sketch)} @click=${remove}>Remove</button>`}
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
    const kept = this.#keep(changes);
    redraw();
    await kept;
    if (!hasUnsavedSketches()) return;
    const text = "This sketch is not saved yet. It is only in this tab, and in any export.";
    notify("failure", { text, alert: true });
  }
}

function isPalm({ pointerType, width, height }: PointerEvent): boolean {
  return pointerType === "touch" && (penInUse || Math.max(width, height) > WIDEST_FINGER);
}
