/** The control for each kind of single value, and for a list of them. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Form, Spot } from "../../engine/types.ts";
import { attempt } from "../../shell/shell.ts";
import { typed } from "../../ui/form.ts";
import { combobox } from "./combobox.ts";
import { completions } from "./completion.ts";
import { slug, UNNAMED, unused } from "./ids.ts";
import { spotKey, within } from "./toml/files.ts";
import { isTable, type Value } from "./toml/writing.ts";
import type { Workbench } from "./workbench.ts";

const ON_ONE_LINE = [
  "name",
  "label",
  "subtitle",
  "task",
  "author",
  "verb",
  "signed",
  "group",
  "knack",
];

export const idOf = (spot: Spot) => `at-${encodeURIComponent(spotKey(spot))}`;

export function control(bench: Workbench, spot: Spot, form: Form) {
  const [value, id, key] = [bench.files.at(spot), idOf(spot), String(spot.path.at(-1))];
  const set = (event: Event) => bench.set(spot, typed(event));
  const [text, about] = [String(value ?? ""), `${id}-about`];
  if (form.listed) return list(bench, spot, form, [value ?? []].flat());
  switch (form.control) {
    case "flag":
      return html`<input
        id=${id}
        type="checkbox"
        aria-describedby=${about}
        .checked=${live(value === true)}
        @change=${() => bench.set(spot, value !== true)}
      />`;
    case "number":
      return number(bench, spot, form);
    case "colour":
      return html`<div class="colour">
        <input
          type="color"
          aria-label="Pick the ${key}"
          .value=${/^#[\da-f]{6}$/i.test(text) ? text : "#000000"}
          @input=${set}
        />
        <input
          id=${id}
          aria-describedby=${about}
          spellcheck="false"
          .value=${live(text)}
          @input=${set}
        />
      </div>`;
    case "word":
      return html`<select id=${id} aria-describedby=${about} @change=${set}>
        ${[...new Set([...(form.words ?? []), text])].map((word) => html`<option .selected=${live(word === text)}>${word}</option>`)}
      </select>`;
    case "ratings":
      return ratings(bench, spot, form, value);
    case "name":
    case "phrase": {
      const complete = (before: string) => completions(before, form, bench.checker.known);
      return combobox({
        id,
        label: key,
        value: text,
        describedBy: about,
        complete,
        set: (to) => bench.set(spot, to),
      });
    }
    case "id": {
      const rename = ({ target }: Event) => renameFrom(bench, spot, target as HTMLInputElement);
      return html`<input
        id=${id}
        class="code"
        aria-describedby=${about}
        autocapitalize="off"
        spellcheck="false"
        .value=${text}
        @change=${rename}
      />`;
    }
    default:
      return ON_ONE_LINE.includes(key) || spot.path[0] === "words"
        ? html`<input
            id=${id}
            aria-describedby=${about}
            .value=${live(text)}
            @input=${set}
            @change=${() => followName(bench, spot)}
          />`
        : html`<textarea
            id=${id}
            rows="2"
            aria-describedby=${about}
            .value=${live(text)}
            @input=${set}
          ></textarea>`;
  }
}

function number(bench: Workbench, spot: Spot, { low, high, usual }: Form) {
  const set = (event: Event) =>
    /^-?\d{1,9}$/.test(typed(event)) && bench.set(spot, Number(typed(event)));
  const shown = String(bench.files.at(spot) ?? "");
  const restore = ({ target }: Event) =>
    Object.assign(target as Element, { value: String(bench.files.at(spot) ?? "") });
  return html`<input
    id=${idOf(spot)}
    type="number"
    placeholder=${usual ?? nothing}
    min=${low ?? nothing}
    max=${high ?? nothing}
    .value=${shown}
    @input=${set}
    @blur=${restore}
  />`;
}

function ratings(bench: Workbench, spot: Spot, form: Form, value: Value | undefined) {
  const keys = new Set([
    ...Object.keys(isTable(value) ? value : {}),
    ...(bench.checker.known.names[form.among ?? ""] ?? []),
  ]);
  return html`<div id=${idOf(spot)} class="ratings">
    ${[...keys].map((key) => html`<label>${key} ${number(bench, within(spot, key), form)}</label>`)}
  </div>`;
}

/** There is always one more box, and one that is left empty goes. */
function list(bench: Workbench, spot: Spot, form: Form, items: Value[]) {
  const key = String(spot.path.at(-1));
  const item = (value: Value, index: number) => {
    const put = (to: Value | undefined) =>
      Array.isArray(bench.files.at(spot))
        ? bench.set(within(spot, index), to)
        : bench.set(spot, items.toSpliced(index, 1, ...(to === undefined ? [] : [to])));
    const set = (text: string) =>
      put(form.control === "number" && /^\d{1,9}$/.test(text) ? Number(text) : text);
    const done = (text: string) => !text.trim() && index < items.length && put(undefined);
    const [id, label] = [index ? idOf(within(spot, index)) : idOf(spot), `${key} ${index + 1}`];
    const placeholder = index && index === items.length ? "Another…" : "";
    if (form.control === "text") {
      return html`<textarea
        id=${id}
        rows="2"
        aria-label=${label}
        placeholder=${placeholder}
        .value=${live(String(value))}
        @input=${(event: Event) => set(typed(event))}
        @change=${(event: Event) => done(typed(event))}
      ></textarea>`;
    }
    const complete = (before: string) => completions(before, form, bench.checker.known);
    return combobox({ id, label, placeholder, value: String(value), complete, set, done });
  };
  return html`<div class="listed">${[...items, ""].map(item)}</div>`;
}

function renameFrom(bench: Workbench, spot: Spot, box: HTMLInputElement): Promise<void> {
  return attempt(async () => {
    try {
      if (bench.files.at(spot) === undefined || spot.path.length === 1)
        bench.set(spot, slug(box.value));
      else await bench.rename(spot, box.value.trim().toLowerCase().replaceAll(" ", "-"));
    } finally {
      box.value = String(bench.files.at(spot) ?? "");
    }
  });
}

/** A new entry takes its id from its first name. */
function followName(bench: Workbench, name: Spot): void {
  const spot = { ...name, path: name.path.with(-1, "id") };
  const id = slug(String(bench.files.at(name)));
  const isNamed = ["name", "label"].includes(String(name.path.at(-1)));
  if (!id || !isNamed || !String(bench.files.at(spot)).startsWith(UNNAMED)) return;
  const siblings = [bench.files.at({ ...name, path: name.path.slice(0, -2) })].flat();
  const taken = [
    ...Object.values(bench.checker.known.names).flat(),
    ...siblings.map((each) => isTable(each) && each.id),
  ];
  bench.rename(spot, unused(id, taken)).catch(() => {}); // It can still be changed by hand.
}
