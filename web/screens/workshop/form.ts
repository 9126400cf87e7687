/** A table of the pack as a form, made from the declared schema. */
import { html, nothing } from "lit-html";
import type { Fault, Form, Spot } from "../../engine/types.ts";
import { redraw } from "../../shell/shell.ts";
import { capital } from "../../ui/words.ts";
import { artField } from "./art-picker.ts";
import { blank } from "./blanks.ts";
import { control, idOf } from "./controls.ts";
import { pictureField, pictureInput } from "./pictures.ts";
import { startsWith } from "./toml/editing.ts";
import { within } from "./toml/files.ts";
import { isTable, type Table } from "./toml/writing.ts";
import type { Workbench } from "./workbench.ts";

/** Shown in an entry though they are not written, since most want them. */
const ALWAYS = ["art", "text", "effects", "price", "task", "rating"];
/** A choice needs so many. */
const FIRST_ENTRIES: Record<string, number> = { option: 2 };

const called = (key: string | number | undefined) => capital(String(key).replaceAll("_", " "));

/** Its line of reference, with what is between backticks set as code. */
export const reference = (about: string) =>
  about.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

export function focusOn(spot: Spot): void {
  redraw();
  for (let { path } = spot; path.length; path = path.slice(0, -1)) {
    const found = document.getElementById(idOf({ ...spot, path }));
    const box = found?.querySelector<HTMLElement>("input:not(.code), textarea, select") ?? found;
    box?.focus();
    if (box) return;
  }
}

/** The others are offered, to be added. */
const isShown = (bench: Workbench, spot: Spot, { required }: Form) =>
  required || ALWAYS.includes(String(spot.path.at(-1))) || bench.files.at(spot) !== undefined;

/** `place` says where each of its keys is written. */
export function fields(
  bench: Workbench,
  forms: Record<string, Form>,
  place: (key: string) => Spot,
): unknown {
  const all = Object.entries(forms);
  const shown = all.filter(([key, form]) => isShown(bench, place(key), form));
  const others = all.filter((each) => !shown.includes(each));
  const chip = ([key, form]: [string, Form]) =>
    key === "picture"
      ? html`<label class="button chip" title=${form.about}
          >picture${pictureInput(bench, place(key))}</label
        >`
      : html`<button
          class="chip"
          title=${form.about}
          aria-label="Add ${key}"
          @click=${() => add(bench, place(key), form)}
        >
          ${key}
        </button>`;
  return html`${shown.map(([key, form]) => field(bench, place(key), form))}
  ${others.length ? html`<p class="adding"><span>Add</span> ${others.map(chip)}</p>` : nothing}`;
}

/** With the keys that the schema does not know, so that they can be taken out. */
export function table(bench: Workbench, spot: Spot, forms: Record<string, Form> = {}) {
  const strays = Object.keys(bench.files.at(spot) ?? {}).filter(
    (key) => !Object.hasOwn(forms, key),
  );
  const stray = (at: Spot) =>
    html`<div class="field">${heading(bench, at, true)}${faultsAt(bench, at)}</div>`;
  const lacking = Object.entries(forms).filter(
    ([key, form]) => !isShown(bench, within(spot, key), form),
  );
  return html`${lacking.map(([key]) => faultsAt(bench, within(spot, key)))}${strays.map((key) => stray(within(spot, key)))}
  ${fields(bench, forms, (key) => within(spot, key))}`;
}

function field(bench: Workbench, spot: Spot, form: Form) {
  const [key, value, id] = [spot.path.at(-1), bench.files.at(spot), idOf(spot)];
  const isRemovable = !form.required && value !== undefined;
  const about = html`<small id="${id}-about">${reference(form.about)}</small>`;
  const own = { art: artField, picture: pictureField }[String(key)];
  if (form.control === "table" && !own) {
    const inner = form.listed ? entries(bench, spot, form) : table(bench, spot, form.fields);
    return html`<div
      id=${id}
      class="field nested"
      role="group"
      aria-label=${called(key)}
      tabindex="-1"
    >
      ${heading(bench, spot, isRemovable && !form.listed, about)} ${faultsAt(bench, spot, true)}
      ${inner}
    </div>`;
  }
  return html`<div class="field">
    ${heading(bench, spot, isRemovable, about, !own && form.control !== "ratings")}
    ${(own ?? control)(bench, spot, form)} ${faultsAt(bench, spot)}
  </div>`;
}

function heading(
  bench: Workbench,
  spot: Spot,
  isRemovable: boolean,
  about: unknown = nothing,
  isLabel = false,
) {
  const step = spot.path.at(-1);
  const name = typeof step === "number" ? `${called(spot.path.at(-2))} ${step + 1}` : called(step);
  const remove = () => {
    bench.set(spot, undefined);
    focusOn({ ...spot, path: spot.path.slice(0, -1) });
  };
  return html`<div class="naming">
    ${isLabel ? html`<label for=${idOf(spot)}>${name}</label>` : html`<b>${name}</b>`} ${about}
    ${isRemovable ? html`<button class="plain close" aria-label="Take out ${name}" @click=${remove}>×</button>` : nothing}
  </div>`;
}

function entries(bench: Workbench, spot: Spot, form: Form) {
  const entry = (_: Table, index: number) =>
    html`<div
      id=${idOf(within(spot, index))}
      class="entry"
      role="group"
      aria-label="${called(spot.path.at(-1))} ${index + 1}"
      tabindex="-1"
    >
      ${heading(bench, within(spot, index), true)} ${table(bench, within(spot, index), form.fields)}
    </div>`;
  return html`${written(bench, spot).map(entry)}
    <button class="chip" @click=${() => add(bench, spot, form)}>
      Another ${spot.path.at(-1)}
    </button>`;
}

const written = (bench: Workbench, spot: Spot) => [bench.files.at(spot)].flat().filter(isTable);

function add(bench: Workbench, spot: Spot, form: Form): void {
  const [key, { names }] = [String(spot.path.at(-1)), bench.checker.known];
  if (!form.listed || form.control !== "table") {
    bench.set(spot, blank(key, form, names));
    focusOn(spot);
    return;
  }
  const [first, taken] = [
    written(bench, spot).length,
    [...written(bench, spot).map(({ id }) => id), ...(names.close ?? [])],
  ];
  let { files } = bench;
  for (let index = first; index < Math.max(first + 1, FIRST_ENTRIES[key] ?? 0); index++) {
    const entry = blank(key, form, names, taken) as Table;
    taken.push(entry.id);
    files = files.with(within(spot, index), entry);
  }
  bench.change({ texts: files.texts });
  focusOn(within(spot, first));
}

function faultsAt({ checker }: Workbench, { file, path }: Spot, exactly = false) {
  const { faults = [], doubts = [] } = checker.checked ?? {};
  const isHere = (fault: Fault) =>
    [file, ""].includes(fault.file) &&
    startsWith(fault.path, path) &&
    !(exactly && fault.path.length > path.length);
  return [...faults, ...doubts]
    .filter(isHere)
    .map(({ message }) => html`<p class="fault">${message}</p>`);
}
