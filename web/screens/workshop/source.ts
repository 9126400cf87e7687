/** The TOML itself, in CodeMirror. Its shadow root lets it have styles under the page's policy. */
import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Refusal } from "../../engine/refusal.ts";
import type { Checked, Fault, Form } from "../../engine/types.ts";
import { closeDialog, openDialog } from "../../shell/shell.ts";
import { confirm } from "../../ui/confirm.ts";
import { changing, submitted, typed } from "../../ui/form.ts";
import { completions } from "./completion.ts";
import { slug } from "./ids.ts";
import type { Workbench } from "./workbench.ts";

/** The key of the text that the caret is in, and that text so far. */
const IN_TEXT = /(\w+)\s*=\s*(?:\[(?:\s*"[^"\n]*"\s*,)*\s*)?"([^"\n]*)$/;
const LOOK_BACK = 2000;

const LOOK = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
      { tag: tags.propertyName, color: "var(--accent)" },
      { tag: [tags.atom, tags.number], fontWeight: "700" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%", fontSize: "0.9rem", background: "var(--page)" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters, .cm-tooltip": {
      background: "var(--paper)",
      color: "var(--faint)",
      borderColor: "var(--rule)",
    },
    ".cm-tooltip-autocomplete ul li[aria-selected]": {
      background: "var(--ink)",
      color: "var(--paper)",
    },
  }),
];

export class Source {
  file = "";
  readonly #bench: Workbench;
  readonly #host = Object.assign(document.createElement("div"), { className: "source" });
  readonly #view: EditorView;
  #shown = { file: "", text: "", checked: undefined as Checked | undefined };

  constructor(bench: Workbench, signal: AbortSignal) {
    this.#bench = bench;
    this.#host.dataset.repeats = "";
    const root = this.#host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
    signal.addEventListener("abort", () => this.#view.destroy());
  }

  draw() {
    const { files } = this.#bench;
    if (!files.names.includes(this.file)) this.file = files.top("id").file;
    this.#follow();
    return html`<div class="toml">
      <div class="row">
        <select aria-label="File" @change=${changing((event) => (this.file = typed(event)))}>
          ${files.names.map((name) => html`<option .selected=${live(name === this.file)}>${name}</option>`)}
        </select>
        <button @click=${this.#addFile}>New file</button>
        ${files.names.length > 1 ? html`<button @click=${this.#removeFile}>Take this file out</button>` : nothing}
      </div>
      ${this.#host}
    </div>`;
  }

  /** Once it is drawn. */
  reveal(line: number): void {
    const anchor = this.#line(line).to;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.#view.focus();
  }

  #line(number: number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  #follow(): void {
    const [{ checker, files }, { file }, shown] = [this.#bench, this, this.#shown];
    const text = files.texts[file] ?? "";
    if (file !== shown.file) this.#view.setState(this.#state(text));
    else if (text !== shown.text) this.#view.dispatch(difference(shown.text, text));
    const checked = checker.isBehind ? shown.checked : checker.checked;
    if (checked && (checked !== shown.checked || file !== shown.file)) this.#mark(checked);
    this.#shown = { file, text, checked };
  }

  #mark({ faults, doubts }: Checked): void {
    const marks = (some: Fault[], severity: "error" | "warning") =>
      some.flatMap(({ file, line, message }) => {
        const { from, to } = this.#line(line);
        return file === this.file && line ? { from, to, severity, message } : [];
      });
    this.#view.dispatch(
      setDiagnostics(this.#view.state, [...marks(faults, "error"), ...marks(doubts, "warning")]),
    );
  }

  #state(doc: string): EditorState {
    const write = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
      this.#shown.text = state.doc.toString();
      this.#bench.write(this.#shown.file, this.#shown.text);
    });
    const extensions = [
      ...[LOOK, write, lineNumbers(), EditorView.lineWrapping, StreamLanguage.define(toml)],
      keymap.of(defaultKeymap),
      autocompletion({ override: [this.#complete], icons: false, selectOnOpen: false }),
      EditorView.contentAttributes.of({ "aria-label": this.file, tabindex: "0" }),
    ];
    return EditorState.create({ doc, extensions });
  }

  readonly #complete = ({ state, pos }: CompletionContext) => {
    const [, key, before = ""] =
      state.sliceDoc(Math.max(0, pos - LOOK_BACK), pos).match(IN_TEXT) ?? [];
    const form = key && completing(key, this.#bench.checker.forms?.pack ?? {});
    if (!form) return null;
    const { from, options } = completions(before, form, this.#bench.checker.known);
    return { from: pos - before.length + from, options, filter: false };
  };

  readonly #addFile = () => {
    const add = submitted(async (fields) => {
      const name = `${slug(String(fields.get("name")).replace(/\.toml$/i, "")) || "more"}.toml`;
      if (name in this.#bench.draft.texts) throw new Refusal(`There is already a ${name}.`);
      this.file = name;
      this.#bench.write(name, "");
      closeDialog();
    });
    openDialog(
      "New file",
      () =>
        html`<form class="paste" @submit=${add}>
          <label>Its name <input name="name" data-focus required /></label
          ><button class="primary">Add</button>
        </form>`,
    );
  };

  readonly #removeFile = () => {
    const { [this.file]: _, ...texts } = this.#bench.draft.texts;
    const text = "All that is written in it goes too. Undo brings it back.";
    confirm({ title: `Take out ${this.file}?`, text, yes: "Take it out" }, () =>
      this.#bench.change({ texts }),
    );
  };
}

/** The first field of this name, at any depth, that has words to offer. */
function completing(key: string, forms: Record<string, Form>): Form | undefined {
  const own = Object.hasOwn(forms, key) ? forms[key] : undefined;
  if (own && own.control !== "ratings" && (own.words || own.among)) return own;
  return Object.values(forms)
    .map(({ fields }) => fields && completing(key, fields))
    .find(Boolean);
}

/** The least change, so that the caret goes to what was undone. */
function difference(old: string, text: string) {
  let [from, end] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (end < most - from && old.at(-1 - end) === text.at(-1 - end)) end++;
  return {
    changes: { from, to: old.length - end, insert: text.slice(from, text.length - end) },
    selection: { anchor: text.length - end },
    scrollIntoView: true,
    annotations: Transaction.remote.of(true),
  };
}
