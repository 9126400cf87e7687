/** The chosen card as the game draws it, with dials for the game around it. */
import { html, nothing } from "lit-html";
import { askApart } from "../../engine/apart.ts";
import { Ruled } from "../../engine/bridge.ts";
import type { Dial, Staged } from "../../engine/types.ts";
import { fragment } from "../../shell/navigation.ts";
import { fail, redraw } from "../../shell/shell.ts";
import { cardPicture, presentCard } from "../../ui/card.ts";
import { beside, stepper, toggle } from "../../ui/form.ts";
import { picture } from "../../ui/plate.ts";
import { question } from "../../ui/question.ts";
import { verdicts } from "../../ui/verdicts.ts";
import { artOf } from "./art-picker.ts";
import { type Entry, spotKey } from "./toml/files.ts";
import type { Workbench } from "./workbench.ts";

const NOT_YET = html`<p class="aside">It can be played once the pack has no faults.</p>`;

export class Preview {
  readonly #bench: Workbench;
  /** By dial. They last from card to card. */
  #settings: Record<string, number> = {};
  #shown: { at: string; staged: Staged } | undefined;
  /** All that the last question to Python depended on. */
  #asked: unknown[] = [];

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  draw(entry: Entry) {
    const { checker, draft } = this.#bench;
    const [card, at] = [String(entry.data.id), spotKey(entry)];
    void this.#stage(card, at);
    const shown =
      this.#shown?.at === at && checker.checked?.understood?.rehearsable ? this.#shown : undefined;
    if (!shown) return unplayed(entry, Boolean(checker.checked?.count));
    const { staged } = shown;
    const dials = Object.entries(this.#settings).map(([id, value]) => [id, String(value)]);
    const address = fragment({ rehearsal: draft.id, card, at, ...Object.fromEntries(dials) });
    return html`<div class="sample">
        ${presentCard(staged.view, staged.words, cardPicture(staged.view))} ${question(staged.view)}
      </div>
      ${checker.checked?.info ? html`<a class="button primary" href=${address}>Play from this card</a>` : NOT_YET}
      ${verdicts(staged.verdicts)}
      <div class="dials" role="group" aria-label="As the card is met">
        ${staged.dials.map(this.#dial)}
      </div>`;
  }

  readonly #dial = ({ id, label, value, least, most }: Dial) => {
    const set = (to: number) => {
      const others = Object.entries(this.#settings).filter(
        ([each]) => !(id.startsWith("is/") && each.startsWith("is/")),
      );
      this.#settings = { ...Object.fromEntries(others), [id]: to };
    };
    const now = Math.min(most, this.#settings[id] ?? value);
    return least === 0 && most === 1
      ? toggle(label, now > 0, (on) => set(Number(on)))
      : stepper(label, now, beside(now, least, most), set);
  };

  async #stage(card: string, at: string): Promise<void> {
    const [{ checked, isBehind }, settings] = [this.#bench.checker, this.#settings];
    const asked = [checked, settings, card, at];
    if (isBehind || !checked?.understood?.rehearsable) return;
    if (asked.every((each, index) => each === this.#asked[index])) return;
    this.#asked = asked;
    try {
      const staged = await askApart("rehearsal.stage", { card, settings });
      if (asked === this.#asked) this.#shown = { at, staged };
      redraw();
    } catch (error) {
      if (!(error instanceof Ruled)) fail(error); // Otherwise it has been edited meanwhile.
    }
  }
}

/** Its words and its drawing need no rules. */
function unplayed({ data }: Entry, hasFaults: boolean) {
  const [id = "", name = "", text = ""] = [data.id, data.name, data.text].map((each) =>
    String(each ?? ""),
  );
  const ring = Number(data.ring) || 2;
  return html`<div class="sample">
      <article class="card">
        <div class="specimen">
          ${picture({ id, name, art: artOf(data.art), ring }, { glyph: "grass", ring })}
        </div>
        <h2>${name || "Untitled"}</h2>
        <p>${text}</p>
      </article>
    </div>
    ${hasFaults ? NOT_YET : nothing}`;
}
