/** The live map, with the way home beneath it. */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { creep } from "../../art/creep.ts";
import { work } from "../../engine/jobs.ts";
import type { Footprint, PackInfo, View, WayHome } from "../../engine/types.ts";
import { fail, redraw } from "../../shell/shell.ts";
import { settings } from "../../store/settings.ts";
import { changing } from "../../ui/form.ts";
import { drawing } from "../../ui/map/drawing.ts";
import { counted, upTo } from "../../ui/words.ts";
import { Camera } from "./camera.ts";

export class Survey {
  /** The site that is pointed at, or that has been tapped once. */
  picked: string | undefined;
  /** On a small screen, whether the map has been given the card's room. */
  enlarged = false;
  /** Every step of a challenger's game. */
  footprints: Footprint[] = [];
  readonly #pack: PackInfo;
  readonly #camera: Camera;
  #way: (WayHome & { from: string; actions: number }) | undefined;
  #asking = new AbortController();
  #touched = false;

  constructor(pack: PackInfo, signal: AbortSignal) {
    this.#pack = pack;
    this.#camera = new Camera(signal);
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** Work out the way home for a new view of the game that Python has open. */
  update(view: View): void {
    this.#update(view).catch(fail);
  }

  async #update({ actions, map, card, result }: View): Promise<void> {
    this.picked = undefined;
    this.enlarged &&= !card && !result;
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const way = await work("way", { actions }, signal);
    if (!way) return;
    this.#way = { ...way, from: map.here, actions };
    redraw();
    await work("study", { actions }, signal);
  }

  /** The way home as it now stands, once it is known. */
  wayAt({ actions }: View): WayHome | undefined {
    return this.#way?.actions === actions ? this.#way : undefined;
  }

  /** Without `walk`, the map can only be looked at. */
  draw(view: View, walk?: (action: string) => void) {
    const moves = walk ? view.moves : [];
    const route = this.#way?.from === view.map.here ? this.#way.route : [];
    const ghost = this.footprints.filter(({ turn }) => turn < view.turn || view.result);
    const marks = { route, ghost, open: moves.map(({ site }) => site), picked: this.picked };
    const moveAt = ({ target }: Event) => {
      const site = (target as Element).closest("[data-site]")?.getAttribute("data-site");
      return moves.find((move) => move.site === site);
    };
    const click = (event: MouseEvent) => {
      const move = moveAt(event);
      const meant = this.#touched ? this.picked === move?.site : event.detail < 2;
      if (move && meant) walk?.(move.action);
      else this.pick(move?.site);
    };
    const point = (event: PointerEvent) => {
      this.#touched = event.pointerType !== "mouse";
      if (!this.#touched) this.pick(moveAt(event)?.site);
    };
    this.#camera.follow(view.map);
    return html`<section class="survey" aria-label="Map">
      <div class="sheet-map">
        <svg
          class="map ${this.#pack.map}"
          role="img"
          data-repeats
          aria-label="The map. You are at: ${view.place}."
          ${ref(this.#camera.attach)}
          @click=${click}
          @pointerover=${point}
        >
          <g>${drawing(view.map, this.#pack, view.seed, { ...marks, mover: view.mover })}</g>
        </svg>
        ${guard([view.trackers.x], () => upTo(4).map((corner) => this.#creep(view, corner)))}
        <div class="zoom" data-repeats>
          <button aria-label="Zoom in" @click=${() => this.#camera.zoomBy(1.3)}>+</button>
          <button aria-label="Zoom out" @click=${() => this.#camera.zoomBy(1 / 1.3)}>−</button>
        </div>
        ${view.mover?.news ? html`<p class="news ${view.mover.news.tone}">${view.mover.news.text}</p>` : nothing}
        ${this.picked && this.#touched ? html`<p class="again">Tap it again to walk there</p>` : nothing}
        <button
          class="enlarge"
          aria-expanded=${this.enlarged}
          @click=${changing(() => (this.enlarged = !this.enlarged))}
        >
          ${this.enlarged ? "Card" : "Map"}
        </button>
      </div>
      <div class="way">${this.#wayHome(view)}</div>
    </section>`;
  }

  pick(site: string | undefined): void {
    if (site === this.picked) return;
    this.picked = site;
    redraw();
  }

  #wayHome({ actions, result, ring }: View) {
    if (result) return html`<p>${result.name}</p>`;
    if (!ring) return html`<p>You are at the ${this.#pack.words.gate}.</p>`;
    if (!this.#way) return html`<p>The way home…</p>`;
    const { route, word, percent, proviso, unseen } = this.#way;
    return html`<p data-way=${this.#way.actions === actions ? word : nothing}>
      ${unseen ? "Known" : "The"} way home:
      ${counted(route.length, this.#pack.words.hour, this.#pack.words.hours)},
      <b class=${word}>${word}${settings().figure ? ` (${percent}%)` : ""}</b> ${proviso}
      ${unseen ? html`<small>(${unseen} by new paths)</small>` : nothing}
    </p>`;
  }

  #creep({ seed, trackers }: View, corner: number) {
    const stages = upTo(trackers.x - 1).map((stage) => {
      const { lines, fills } = creep(this.#pack.map, `${seed}/${corner}`, stage);
      return svg`<g><path d=${lines} fill="none"/><path d=${fills} stroke="none"/></g>`;
    });
    return html`<svg class="creep" viewBox="0 0 240 240" aria-hidden="true">${stages}</svg>`;
  }
}
