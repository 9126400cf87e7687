/** One draft, open for writing, testing and sending. */
import { html, nothing } from "lit-html";
import { askApart } from "../../engine/apart.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Fault, PackInfo, Spot } from "../../engine/types.ts";
import { displacedBy, invite, putOnTitle } from "../../features/receiving.ts";
import { fragment, go, rename } from "../../shell/navigation.ts";
import type { Screen, Visit } from "../../shell/screen.ts";
import { attempt, redraw } from "../../shell/shell.ts";
import { wear } from "../../shell/theme.ts";
import { type Draft, isDraftUnsaved } from "../../store/drafts.ts";
import { addressOf, offeredOwn } from "../../store/packs.ts";
import { counted } from "../../ui/words.ts";
import { Diagram } from "./diagram.ts";
import { focusOn } from "./form.ts";
import { Measuring } from "./measuring.ts";
import { THE_PACK } from "./outline.ts";
import { Sending } from "./sending.ts";
import { Source } from "./source.ts";
import { headOf, spotKey, spotOf } from "./toml/files.ts";
import { Workbench } from "./workbench.ts";
import { Writing } from "./writing.ts";

type Tab = "Write" | "TOML" | "Threads" | "Measure" | "Send";

export class Editor implements Screen {
  readonly title = "Workshop";
  /** As it last read without a fault. */
  pack: PackInfo | undefined;
  readonly #bench: Workbench;
  readonly #tabs;
  #tab: Tab;
  #name: string;

  constructor(draft: Draft, { asked, signal }: Visit) {
    const bench = new Workbench(draft, signal);
    this.#bench = bench;
    this.#name = headOf(draft.texts).name;
    this.#tabs = {
      Write: new Writing(bench, spotOf(asked.get("at") ?? ""), this.#choose),
      TOML: new Source(bench, signal),
      Threads: new Diagram(bench, this.#choose),
      Measure: new Measuring(bench, signal),
      Send: new Sending(bench, this.#listing),
    };
    this.#tabs.TOML.file = asked.get("file") ?? "";
    this.#tab = this.#names().find((name) => name === asked.get("tab")) ?? "Write";
    bench.onParted = () => this.#note();
    bench.checker.addEventListener("checked", this.#dress, { signal });
    addEventListener("keydown", this.#press, { signal });
  }

  draw() {
    const { history, checker, draft } = this.#bench;
    const { faults = [], doubts = [], count = 0 } = checker.checked ?? {};
    const verdict = count ? counted(count, "fault") : checker.checked ? "No faults" : "Reading…";
    const tab = (name: Tab) =>
      html`<button
        class="plain"
        aria-current=${name === this.#tab}
        @click=${() => this.#open(name)}
      >
        ${name}
      </button>`;
    const step = (way: "undo" | "redo", label: string, can: boolean) =>
      html`<button data-repeats aria-disabled=${!can} @click=${() => this.#bench.retrace(way)}>
        ${label}
      </button>`;
    return html`<div class="workshop" data-checked=${!checker.isBehind}>
      <header>
        <nav class="back" aria-label="Back"><a href="#packs">Packs</a></nav>
        <h1>${this.#name}</h1>
        <nav class="tabs" aria-label="Parts">${this.#names().map(tab)}</nav>
        <p class="standing ${count ? "grave" : ""}" role="status">
          ${verdict}${isDraftUnsaved(draft.id) ? html`. <b class="grave">Not saved</b>` : nothing}
        </p>
        ${step("undo", "Undo", history.canUndo)} ${step("redo", "Redo", history.canRedo)}
        <button class="primary" @click=${() => attempt(this.#play)}>Play</button>
      </header>
      ${this.#tabs[this.#tab].draw()}
      ${count || doubts.length ? html`<section class="faults" aria-label="Faults">${this.#listing(faults)}${this.#listing(doubts, "Warning: ")}</section>` : nothing}
    </div>`;
  }

  #names() {
    return Object.keys(this.#tabs) as Tab[];
  }

  #open(tab: Tab): void {
    const { Write, TOML } = this.#tabs;
    if (this.#tab === "Write" && Write.chosen.file) TOML.file = Write.chosen.file;
    this.#tab = tab;
    this.#note();
    redraw();
  }

  /** So that a reload comes back here. */
  #note(): void {
    const { Write, TOML } = this.#tabs;
    rename(
      fragment({
        workshop: this.#bench.draft.id,
        tab: this.#tab,
        at: spotKey(Write.chosen),
        file: TOML.file,
      }),
    );
  }

  readonly #choose = ({ file, path }: Spot): void => {
    this.#tabs.Write.chosen = { file, path };
    this.#open("Write");
    document.querySelector<HTMLElement>(".form h2")?.focus();
  };

  readonly #listing = (faults: Fault[], lead = "") =>
    html`<ul>
      ${faults.map(
        (fault) =>
          html`<li>
            <button class="plain" @click=${() => this.#seek(fault)}>
              <b>${lead}${fault.where}</b> ${fault.message}
            </button>
          </li>`,
      )}
    </ul>`;

  /** To its field if that has one, and otherwise to its line. */
  #seek({ file, path, line }: Fault): void {
    const { checked, forms } = this.#bench.checker;
    if (this.#tab !== "TOML" && checked?.understood && forms?.pack[String(path[0])]) {
      this.#choose(
        typeof path[1] === "number" && forms.pack[String(path[0])]?.fields
          ? { file, path: path.slice(0, 2) }
          : THE_PACK,
      );
      focusOn({ file, path });
    } else if (file) {
      // The tab is set first, or coming from Write would choose that form's file.
      [this.#tab, this.#tabs.TOML.file] = ["TOML", file];
      this.#open("TOML");
      this.#tabs.TOML.reveal(line);
    }
  }

  readonly #dress = (): void => {
    const { checker, draft } = this.#bench;
    this.#name = checker.checked?.info?.name ?? headOf(draft.texts).name;
    this.pack = checker.checked?.info ?? this.pack;
    wear(this.pack);
  };

  /** An id is not part of the draft until it is left, so its box keeps the browser's own undo. */
  readonly #press = (event: KeyboardEvent): void => {
    const way = ({ z: event.shiftKey ? "redo" : "undo", y: "redo" } as const)[
      event.key.toLowerCase() as "z" | "y"
    ];
    const hasOwnUndo = (event.target as Element).closest('dialog, form, .code, [type="search"]');
    if (!way || !(event.ctrlKey || event.metaKey) || event.altKey || hasOwnUndo) return;
    event.preventDefault();
    this.#bench.retrace(way);
    redraw();
  };

  readonly #play = async (): Promise<void> => {
    const { checker, draft } = this.#bench;
    await checker.caughtUp();
    if (!checker.sound)
      throw new Refusal(
        "This pack has faults. They are listed below, and each leads to its place.",
      );
    const parcel = await askApart("workshop.parcel", {});
    const begin = () => go(fragment(addressOf(parcel.info)));
    if (displacedBy(parcel.info) && offeredOwn(parcel.info.id)?.draft !== draft.id)
      invite(parcel, begin, draft.id);
    else await putOnTitle(parcel, draft.id).then(begin);
  };
}
