/** Dice at the Table: thrown by the page, or tapped in from real ones. Python says what they mean. */
import { html } from "lit-html";
import { redraw } from "../../shell/shell.ts";
import { die } from "../../ui/dice.ts";
import { upTo } from "../../ui/words.ts";

const sidesOf = (eyes: boolean) => (eyes ? [6, 6, 20, 20] : [6, 6]);
const NAMES = ["The first die", "The second die", "The first Eye", "The second Eye"];

export class Cup {
  #faces: number[] = [];

  /** Two d6, then the two Eyes if they are wanted. */
  static roll(eyes: boolean): number[] {
    const draws = crypto.getRandomValues(new Uint32Array(4));
    return sidesOf(eyes).map((sides, index) => ((draws[index] ?? 0) % sides) + 1);
  }

  empty(): void {
    this.#faces = [];
  }

  draw(eyes: boolean, thrown: (faces: number[]) => unknown) {
    const [sides, given] = [sidesOf(eyes), this.#faces.length];
    const tap = (face: number) => {
      const faces = [...this.#faces, face];
      this.#faces = faces.length < sides.length ? faces : [];
      if (faces.length === sides.length) thrown(faces);
      redraw();
    };
    const restart = () => {
      this.empty();
      redraw();
    };
    return html`<div class="cup" role="group" aria-labelledby="cup">
      <p class="row">
        <span id="cup" aria-live="polite"
          >${given ? `${this.#faces.join(", ")}. ` : ""}${NAMES[given]} shows:</span
        >
        ${given ? html`<button class="plain" @click=${restart}>Start again</button>` : ""}
      </p>
      <div class="faces" data-repeats>
        ${upTo(sides[given] ?? 0).map((face) => html`<button ?data-focus=${face === 1} @click=${() => tap(face)}>${given < 2 ? die(face) : face}</button>`)}
      </div>
    </div>`;
  }
}
