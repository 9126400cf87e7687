/** A box of text that offers completions. Only the one that is being typed in has a list. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../../shell/shell.ts";
import type { Completion } from "./completion.ts";

interface Box {
  id: string;
  label: string;
  value: string;
  placeholder?: string;
  describedBy?: string;
  set(text: string): void;
  /** When it is left. */
  done?(text: string): void;
  complete(before: string): { from: number; options: Completion[] };
}

const MOST_SHOWN = 60;

let list: { id: string; from: number; options: Completion[]; active: number } | undefined;

export function combobox(box: Box) {
  const { id, label, value, placeholder, describedBy } = box;
  const own = list?.id === id && list.options.length ? list : undefined;
  const input = () => document.getElementById(id) as HTMLInputElement;
  const offer = () => {
    const { from, options } = box.complete(
      input().value.slice(0, input().selectionStart ?? undefined),
    );
    list = { id, from, options: options.slice(0, MOST_SHOWN), active: -1 };
    if (options.length) input().parentElement?.scrollIntoView({ block: "nearest" });
  };
  const type = () => {
    box.set(input().value);
    offer();
  };
  const open = () => {
    offer();
    redraw();
  };
  const close = () => {
    list = undefined;
    redraw();
  };
  const accept = ({ apply }: Completion) => {
    input().setRangeText(apply, own?.from ?? 0, input().selectionStart ?? 0, "end");
    type();
    if (!apply.endsWith(" ")) list = undefined;
  };
  const key = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = event.key === "Enter" && own?.options[own.active];
    if (chosen) accept(chosen);
    else if (own && step) {
      own.active =
        (Math.max(own.active, -Math.max(0, step)) + step + own.options.length) % own.options.length;
      redraw();
      document.getElementById(`${id}-${own.active}`)?.scrollIntoView({ block: "nearest" });
    } else if (step) open();
    else if (own && ["Escape", "Enter"].includes(event.key)) close();
    else return;
    event.preventDefault();
  };
  const leave = (event: Event) => {
    const { value: text, isConnected } = event.target as HTMLInputElement;
    if (list?.id === id) list = undefined;
    if (isConnected) box.done?.(text);
    setTimeout(redraw);
  };
  const option = (each: Completion, index: number) =>
    html`<li
      id="${id}-${index}"
      role="option"
      aria-selected=${index === own?.active}
      @click=${() => accept(each)}
    >
      <code>${each.label}</code> <small>${each.detail}</small>
    </li>`;
  return html`<div class="combobox" data-repeats>
    <input
      id=${id}
      role="combobox"
      aria-label=${label}
      aria-autocomplete="list"
      aria-expanded=${Boolean(own)}
      aria-controls=${own ? `${id}-list` : nothing}
      aria-activedescendant=${own && own.active >= 0 ? `${id}-${own.active}` : nothing}
      aria-describedby=${describedBy ?? nothing}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${placeholder ?? nothing}
      .value=${live(value)}
      @input=${type}
      @click=${open}
      @keydown=${key}
      @blur=${leave}
    />
    ${
      own
        ? html`<ul
            id="${id}-list"
            role="listbox"
            tabindex="-1"
            aria-label="Completions"
            @mousedown=${(event: Event) => event.preventDefault()}
          >
            ${own.options.map(option)}
          </ul>`
        : nothing
    }
  </div>`;
}
