/** Pans and zooms the map, and keeps the player in sight. */
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Chart } from "../../engine/types.ts";
import { bounds } from "../../ui/map/drawing.ts";

/** How much of the map is shown at first, in its own units, and the scales that it keeps within. */
const SPAN = 1080;
/** The height that shows every neighbour of a site. */
const NEIGHBOURHOOD = 440;
const SCALES = { cramped: 0.32, least: 0.46, most: 0.85 };

export class Camera {
  readonly #zoom = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.15, 2])
    .clickDistance(6)
    // A plain wheel scrolls the page, which may be a host's.
    .filter((event) => (event.type === "wheel" ? event.ctrlKey : !event.button))
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (sourceEvent && transform.k !== this.#scale()) this.#chosenScale = transform.k;
      this.#map?.firstElementChild?.setAttribute("transform", String(transform));
    });
  readonly #resizes = new ResizeObserver(([entry]) => {
    this.#size = entry?.contentRect ?? this.#size;
    this.#centre();
  });
  #map: SVGSVGElement | undefined;
  #size = new DOMRectReadOnly();
  #chart: Chart | undefined;
  #chosenScale: number | undefined;

  constructor(signal: AbortSignal) {
    this.#zoom.extent(() => [
      [0, 0],
      [this.#size.width, this.#size.height],
    ]);
    signal.addEventListener("abort", () => this.#resizes.disconnect());
  }

  /** For the `ref` of an SVG element, whose first child moves. */
  readonly attach = (element?: Element): void => {
    if (!(element instanceof SVGSVGElement)) return;
    this.#map = element;
    select(element).call(this.#zoom).on("dblclick.zoom", null);
    this.#resizes.observe(element);
  };

  follow(chart: Chart): void {
    const moved = chart.here !== this.#chart?.here;
    this.#chart = chart;
    if (moved) this.#centre();
  }

  zoomBy(factor: number): void {
    const [least, most] = this.#zoom.scaleExtent();
    this.#chosenScale = clamp(this.#scale() * factor, least, most);
    this.#centre();
  }

  #scale(): number {
    const { width, height } = this.#size;
    const least = clamp(height / NEIGHBOURHOOD, SCALES.cramped, SCALES.least);
    return this.#chosenScale ?? clamp(Math.min(width, height) / SPAN, least, SCALES.most);
  }

  #centre(): void {
    const here = this.#chart?.sites.find(({ id }) => id === this.#chart?.here);
    if (!this.#map || !this.#chart || !here) return;
    const [scale, known, { width, height }] = [this.#scale(), bounds(this.#chart), this.#size];
    const offset = (wanted: number, start: number, length: number, pixels: number) => {
      const half = Math.min(length, pixels / scale) / 2;
      return pixels / 2 - scale * clamp(wanted, start + half, start + length - half);
    };
    const x = offset(here.x, known.left, known.width, width);
    const y = offset(here.y, known.top, known.height, height);
    select(this.#map).call(this.#zoom.transform, zoomIdentity.translate(x, y).scale(scale));
  }
}

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));
