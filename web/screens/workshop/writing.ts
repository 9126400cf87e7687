/** The outline, the form of whatever is chosen in it, and a card's preview. */
import { html } from "lit-html";
import type { Spot } from "../../engine/types.ts";
import { keyed } from "../../shell/keyed.ts";
import { confirm } from "../../ui/confirm.ts";
import { capital } from "../../ui/words.ts";
import { idOf } from "./controls.ts";
import { fields, focusOn, reference, table } from "./form.ts";
import { UNNAMED, unused } from "./ids.ts";
import { nameOf, Outline, THE_PACK } from "./outline.ts";
import { Preview } from "./preview.ts";
import { CARD_LISTS, type Entry, spotKey, within } from "./toml/files.ts";
import type { Workbench } from "./workbench.ts";

const GUIDE = html`<aside class="guide" tabindex="0" aria-label="How a pack is made">
  <h2>How a pack is made</h2>
  <ol>
    <li>
      <b>Name things.</b> The pack has its name, its colours, and its words for X and the gate.
    </li>
    <li>
      <b>Write cards.</b> Open a ring. A discovery scores; an encounter can simply happen, or hold a
      <code>challenge</code> or <code>option</code>s.
    </li>
    <li>
      <b>Say what they do.</b> An effect is a short phrase, such as <code>health -1</code>. Press a
      box to see all that it can hold.
    </li>
    <li>
      <b>Make it remember.</b> <code>mark fed</code> notes something, <code>soon moth</code> sends a
      card after the player, and <code>when</code> tests a mark.
    </li>
    <li><b>Play it, measure it, send it.</b> It is saved as you type.</li>
  </ol>
</aside>`;

export class Writing {
  chosen: Spot;
  readonly #bench: Workbench;
  readonly #choose: (spot: Spot) => void;
  readonly #outline: Outline;
  readonly #preview: Preview;

  constructor(bench: Workbench, chosen: Spot, choose: (spot: Spot) => void) {
    this.chosen = chosen;
    this.#bench = bench;
    this.#choose = choose;
    this.#preview = new Preview(bench);
    this.#outline = new Outline(bench, (spot, isNew) => (isNew ? this.#begin(spot) : choose(spot)));
  }

  draw() {
    const { files, checker } = this.#bench;
    const broken = files.names.filter((name) => !files.toml(name));
    if (broken.length)
      return html`<div class="pane">
        <p class="callout">
          The forms come back when the TOML of ${broken.join(", ")} has been mended.
        </p>
      </div>`;
    if (!checker.forms)
      return html`<div class="pane">
        <p role="status">
          ${checker.checked ? "Mend the faults in the TOML, and the forms appear." : "Opening the workshop…"}
        </p>
      </div>`;
    const entry = files.entries.find((each) => spotKey(each) === spotKey(this.chosen));
    const isCard = entry && CARD_LISTS.includes(entry.list);
    return html`<div class="writing ${isCard ? "of-a-card" : ""}">
      ${this.#outline.draw(entry ?? THE_PACK)}
      ${keyed(spotKey(entry ?? THE_PACK), html`<section class="form" aria-label="Form">${entry ? this.#entry(entry) : this.#pack()}</section>`)}
      ${isCard ? html`<section class="preview" tabindex="0" aria-label="Preview">${this.#preview.draw(entry)}</section>` : GUIDE}
    </div>`;
  }

  #pack() {
    const { files, checker } = this.#bench;
    const own = Object.entries(checker.forms?.pack ?? {}).filter(
      ([key, { control, listed, high }]) =>
        key === "format" ? files.at(files.top(key)) !== high : !(control === "table" && listed),
    );
    return html`<h2 tabindex="-1">The pack</h2>
      ${fields(this.#bench, Object.fromEntries(own), (key) => files.top(key))}`;
  }

  #entry(entry: Entry) {
    const bench = this.#bench;
    const form = bench.checker.forms?.pack[entry.list];
    const remove = () => {
      bench.set(entry, undefined);
      this.#choose(THE_PACK);
    };
    const text = "Undo brings it back, for as long as this page is open.";
    const ask = () =>
      confirm({ title: `Delete ${nameOf(entry)}?`, text, yes: "Delete it" }, remove);
    return html`<header>
        <h2 id=${idOf(entry)} tabindex="-1">${nameOf(entry)}</h2>
        <button class="plain" @click=${() => this.#copy(entry)}>Copy</button>
        <button class="plain" @click=${ask}>Delete</button>
        <p class="aside">
          ${capital(entry.list)}, in ${entry.file}. ${reference(form?.about ?? "")}
        </p>
      </header>
      ${table(bench, entry, form?.fields)}`;
  }

  #copy({ file, list, data }: Entry): void {
    const { files } = this.#bench;
    const [spot, taken] = [files.end(list, file), files.entries.map((each) => each.data.id)];
    const id = "id" in data && { id: unused(UNNAMED + list, taken) };
    this.#bench.set(spot, { ...data, ...id });
    this.#begin(spot);
  }

  #begin(spot: Spot): void {
    this.#choose(spot);
    focusOn(within(spot, "name"));
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  }
}
