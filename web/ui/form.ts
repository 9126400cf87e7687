/** Controls that several screens use. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { attempt, redraw } from "../shell/shell.ts";

export const typed = ({ target }: Event) => (target as HTMLInputElement).value;

/** A listener for a form, whose fields go to `task`. */
export const submitted = (task: (fields: FormData) => Promise<unknown>) => (event: Event) => {
  event.preventDefault();
  const fields = new FormData(event.target as HTMLFormElement);
  void attempt(() => task(fields));
};

/** A listener that changes something, and shows the change. */
export const changing = (change: (event: Event) => unknown) => (event: Event) => {
  change(event);
  redraw();
};

export function toggle(label: string, on: boolean, set: (on: boolean) => unknown) {
  return html`<label class="toggle">
    <input type="checkbox" .checked=${live(on)} @change=${changing(() => set(!on))} /><span
      >${label}</span
    >
  </label>`;
}

/** One of a few things, as a row of radio buttons. */
export function oneOf<Value>(
  legend: string,
  options: [Value, string | TemplateResult][],
  chosen: Value,
  choose: (value: Value) => unknown,
) {
  return html`<fieldset class="one-of">
    <legend>${legend}</legend>
    ${options.map(
      ([value, label]) =>
        html`<label class="tile">
          <input
            type="radio"
            name=${legend}
            .checked=${live(value === chosen)}
            @change=${changing(() => choose(value))}
          />${label}
        </label>`,
    )}
  </fieldset>`;
}

/** A number between two buttons. A button whose value is not given is disabled. */
export function stepper(
  label: string,
  shown: string | number,
  [less, more]: [number | undefined, number | undefined],
  set: (value: number) => unknown,
) {
  const button = (sign: string, word: string, value: number | undefined) =>
    html`<button
      type="button"
      aria-label="${label}: ${word}"
      aria-disabled=${value === undefined}
      @click=${changing(() => value === undefined || set(value))}
    >
      ${sign}
    </button>`;
  return html`<span class="stepper" role="group" data-repeats aria-label=${label}>
    <span>${label}</span>
    ${button("−", "less", less)}<output>${shown}</output>${button("+", "more", more)}
  </span>`;
}

/** The values beside `value`, where they are within these limits. */
export const beside = (
  value: number,
  least: number,
  most: number,
): [number | undefined, number | undefined] => [
  value > least ? value - 1 : undefined,
  value < most ? value + 1 : undefined,
];
