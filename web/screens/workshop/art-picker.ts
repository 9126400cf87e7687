/** Art words, picked by their pictures. */
import { html, nothing } from "lit-html";
import type { Card, Form, Spot } from "../../engine/types.ts";
import { closeDialog, openDialog } from "../../shell/shell.ts";
import { changing, oneOf, typed } from "../../ui/form.ts";
import { picture, portrait } from "../../ui/plate.ts";
import { idOf } from "./controls.ts";
import { within } from "./toml/files.ts";
import { isTable, type Value } from "./toml/writing.ts";
import type { Workbench } from "./workbench.ts";

type Art = Card["art"];

const ON_A_PAGE = 24;
/** The three kinds of drawing, by the key that asks for each, with the other keys that it heeds. */
const DRAWINGS: Record<string, string[]> = {
  subject: ["weather", "setting"],
  figure: [],
  habit: ["leaf", "arrangement", "margin", "veins", "flower", "fruit", "feature"],
};
const CALLED: Record<string, string> = {
  subject: "A scene",
  figure: "An object",
  habit: "A plant",
};
const SEVERAL = ["feature"];

export const artOf = (written: Value | undefined): Art =>
  Object.fromEntries(
    Object.entries(isTable(written) ? written : {}).map(([key, words]) => [
      key,
      [words].flat().map(String),
    ]),
  );

export function artField(bench: Workbench, spot: Spot, { fields: keys = {} }: Form) {
  const art = artOf(bench.files.at(spot));
  return html`<button id=${idOf(spot)} class="art" @click=${() => pick(bench, spot, keys)}>
    ${Object.keys(art).length ? drawn(art, spot, keys) : nothing}
    <span>${Object.values(art).flat().join(", ") || "None yet"}: choose a drawing</span>
  </button>`;
}

function drawn(art: Art, { path }: Spot, keys: Record<string, Form>) {
  const name = Object.values(art).flat().join(" ");
  if ("subject" in keys) {
    const ring = 2;
    return picture({ id: String(path), name, art, ring }, { glyph: "grass", ring });
  }
  const traits = (art.trait ?? []).map((word) => ({ id: word, name: word, word }));
  return portrait({
    name: "a surveyor",
    face: 1,
    calling: "",
    dress: art.dress?.[0] ?? "",
    traits,
    x: 1,
  });
}

function picked(art: Art, key: string, word: string): Art {
  const had = art[key] ?? [];
  const words = had.includes(word)
    ? had.filter((each) => each !== word)
    : [...(SEVERAL.includes(key) ? had : []), word];
  const others = Object.entries(DRAWINGS).flatMap(([kind, rest]) =>
    key in DRAWINGS && kind !== key ? [kind, ...rest] : [],
  );
  return Object.fromEntries(
    Object.entries({ ...art, [key]: words }).filter(
      ([each, some]) => some.length && !others.includes(each),
    ),
  );
}

function pick(bench: Workbench, spot: Spot, keys: Record<string, Form>): void {
  const now = () => artOf(bench.files.at(spot));
  const kind = () => Object.keys(DRAWINGS).findLast((each) => each in now()) ?? "subject";
  let [key, sought, page] = ["subject" in keys ? kind() : (Object.keys(keys)[0] ?? ""), "", 0];

  const choose = (word: string) => {
    const [before, after] = [now(), picked(now(), key, word)];
    let { files } = bench;
    for (const each of Object.keys({ ...before, ...after })) {
      const words = after[each];
      if (words !== before[each] && String(words) !== String(before[each]))
        files = files.with(within(spot, each), words?.length === 1 ? words[0] : words);
    }
    bench.change({ texts: files.texts });
  };
  const tile = (word: string) => {
    const isOn = Boolean(now()[key]?.includes(word));
    return html`<li>
      <button class="specimen" aria-pressed=${isOn} aria-label=${word} @click=${() => choose(word)}>
        ${drawn(isOn ? now() : picked(now(), key, word), spot, keys)}<span>${word}</span>
      </button>
    </li>`;
  };
  const draw = () => {
    const offered =
      "subject" in keys
        ? [...Object.keys(DRAWINGS), ...(DRAWINGS[kind()] ?? []), "tint"]
        : Object.keys(keys);
    const words = (keys[key]?.words ?? []).filter((word) => word.includes(sought));
    const pages = Math.ceil(words.length / ON_A_PAGE);
    const turn = (label: string, by: number) =>
      html`<button data-repeats @click=${changing(() => (page = (page + by + pages) % pages))}>
        ${label}
      </button>`;
    return html`${oneOf(
        "What to choose",
        offered.map((each): [string, string] => [each, CALLED[each] ?? each]),
        key,
        (to) => ([key, page] = [to, 0]),
      )}
      <div class="row">
        <input
          type="search"
          aria-label="Find a word"
          placeholder="Find a word"
          @input=${changing((event) => ([sought, page] = [typed(event).trim().toLowerCase(), 0]))}
        />
        ${pages > 1 ? html`${turn("Back", -1)} ${page + 1} of ${pages} ${turn("More", 1)}` : nothing}
        <button class="primary" @click=${closeDialog}>Done</button>
      </div>
      <ul class="plates small art-words">
        ${words.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE).map(tile)}
      </ul>
      ${words.length ? nothing : html`<p>There is no such word here. Try another kind, or add your own picture.</p>`}`;
  };
  openDialog("Choose a drawing", draw);
}
