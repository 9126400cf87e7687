/** Games of one setup side by side, with luck apart from choice. */
import { html } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { work } from "../../engine/jobs.ts";
import type { PackInfo, Review, View } from "../../engine/types.ts";
import { fail, redraw } from "../../shell/shell.ts";
import type { GameEntry } from "../../store/games.ts";
import { stillMap } from "../../ui/map/drawing.ts";
import { signed } from "../../ui/words.ts";

interface Side {
  name: string;
  /** Left out for the planner, until it has played. */
  save?: string;
  end?: View;
  review?: Review;
}

export class Contest {
  readonly #pack: PackInfo;
  readonly #sides: Side[];

  /** Against any challenger, and in a daily, against the planner. */
  constructor(pack: PackInfo, { save, rival }: GameEntry, end: View, signal: AbortSignal) {
    this.#pack = pack;
    this.#sides = [
      { name: "You", save, end },
      ...(rival ? [{ name: rival.summary.name, save: rival.save }] : []),
      ...(end.day ? [{ name: "The planner" }] : []),
    ];
    this.#weigh(save, signal).catch(fail);
  }

  async #weigh(own: string, signal: AbortSignal): Promise<void> {
    for (const side of this.#sides) {
      side.save ??= await work("planner", { text: own }, signal);
      if (!side.save || signal.aborted) return;
      side.end ??= await ask("game.last", { text: side.save });
      redraw();
    }
    for (const side of this.#sides) {
      side.review = await work("review", { text: side.save }, signal);
      redraw();
    }
  }

  draw() {
    const row = (heading: string, cell: (side: Side) => unknown) =>
      html`<tr>
        <th scope="row">${heading}</th>
        ${this.#sides.map((side) => html`<td>${cell(side) ?? "…"}</td>`)}
      </tr>`;
    const hasPlanner = this.#sides[0]?.end?.day;
    return html`<table class="contest">
      <caption>
        ${hasPlanner ? "The planner is the game’s strongest bot, and sees only what you did." : ""}
        Luck and choice are in ${this.#pack.words.points}.
      </caption>
      <tr>
        <td></td>
        ${this.#sides.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
      </tr>
      ${row("Score", ({ end }) => end && html`<b>${end.result?.score ?? 0}</b>`)}
      ${row("End", ({ end }) => end && (end.result?.name ?? "Still out"))}
      ${row("Luck", ({ review }) => review && signed(review.luck))}
      ${row("Choice", ({ review }) => review && signed(review.choice))}
      ${row("Trail", ({ end }) => end && stillMap(end.map, this.#pack, end.seed, "The map, with a trail"))}
    </table>`;
  }
}
