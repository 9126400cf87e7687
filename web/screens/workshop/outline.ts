/** Everything in the pack: its cards by ring and by thread, and then each other list. */
import { html, nothing } from "lit-html";
import type { Spot } from "../../engine/types.ts";
import { changing, typed } from "../../ui/form.ts";
import { capital } from "../../ui/words.ts";
import { blank } from "./blanks.ts";
import { UNNAMED, unused } from "./ids.ts";
import { CARD_LISTS, type Entry, spotKey } from "./toml/files.ts";
import type { Table } from "./toml/writing.ts";
import type { Workbench } from "./workbench.ts";

interface Group {
  title: string;
  entries: Entry[];
  /** The lists that can be added to from here, and what a new entry of them starts with. */
  lists: string[];
  given: Table;
}

export const THE_PACK: Spot = { file: "", path: [] };

const MOST_FOUND = 100;
const CALLED: Record<string, string> = {
  ability: "abilities",
  family: "families",
  difficulty: "difficulties",
};

export const nameOf = ({ data, list, path }: Entry) =>
  String(data.name || data.id || data.text || `${list} ${Number(path[1]) + 1}`).slice(0, 60);

export class Outline {
  readonly #bench: Workbench;
  readonly #choose: (spot: Spot, isNew?: boolean) => void;
  readonly #opened = new Set<string>();
  #sought = "";
  #revealed = "";

  constructor(bench: Workbench, choose: (spot: Spot, isNew?: boolean) => void) {
    this.#bench = bench;
    this.#choose = choose;
  }

  draw(chosen: Spot) {
    const [groups, at] = [this.#groups(), spotKey(chosen)];
    const faulty = new Set(
      this.#bench.checker.checked?.faults.map(({ file, path }) =>
        spotKey({ file, path: path.slice(0, 2) }),
      ),
    );
    const [holder] =
      [...groups].find(([, { entries }]) => entries.some((entry) => spotKey(entry) === at)) ?? [];
    if (holder && this.#revealed !== holder + at) this.#opened.add(holder);
    this.#revealed = holder + at;
    const line = (spot: Spot, name: string, kind = "") =>
      html`<li>
        <button
          class="plain"
          aria-current=${spotKey(spot) === at}
          @click=${() => this.#choose(spot)}
        >
          <span>${name}</span>
          ${faulty.has(spotKey(spot)) ? html`<small class="grave">fault</small>` : html`<small>${kind}</small>`}
        </button>
      </li>`;
    const lines = (entries: Entry[], isMixed = true) =>
      entries.map((entry) => line(entry, nameOf(entry), isMixed ? entry.list : ""));
    const group = ([key, each]: [string, Group]) => {
      const isOpen = this.#opened.has(key);
      const toggle = changing(() => (isOpen ? this.#opened.delete(key) : this.#opened.add(key)));
      const adders = each.lists.map(
        (list) =>
          html`<button
            class="chip"
            aria-label="Add ${list} to ${each.title}"
            @click=${() => this.#add(list, each)}
          >
            + ${list}
          </button>`,
      );
      return html`<li>
        <button class="plain group" data-repeats aria-expanded=${isOpen} @click=${toggle}>
          <span>${each.title}</span> <small>${each.entries.length}</small>
        </button>
        ${
          isOpen
            ? html`<ul>
                ${lines(each.entries, each.lists.length > 1)}
                <li class="adding">${adders}</li>
              </ul>`
            : nothing
        }
      </li>`;
    };
    const isFound = ({ data }: Entry) =>
      JSON.stringify(Object.values(data)).toLowerCase().includes(this.#sought);
    return html`<nav class="outline" aria-label="Outline">
      <input
        type="search"
        aria-label="Find in the pack"
        placeholder="Find in the pack"
        @input=${changing((event) => (this.#sought = typed(event).trim().toLowerCase()))}
      />
      <ul>
        ${this.#sought ? lines(this.#bench.files.entries.filter(isFound).slice(0, MOST_FOUND)) : [line(THE_PACK, "The pack"), [...groups].map(group)]}
      </ul>
    </nav>`;
  }

  #groups(): Map<string, Group> {
    const { files, checker } = this.#bench;
    const groups = new Map<string, Group>();
    const group = (key: string, title: string, lists: string[], given: Table = {}) =>
      groups.set(key, { title, entries: [], lists, given });
    const of = (list: string) => files.entries.filter((entry) => entry.list === list);
    const lists = Object.entries(checker.forms?.pack ?? {}).flatMap(([key, { control, listed }]) =>
      control === "table" && listed && !CARD_LISTS.includes(key) ? key : [],
    );
    for (const [index, { data }] of of("ring").entries())
      group(`ring ${index + 1}`, `${index + 1} · ${data.name ?? "Ring"}`, CARD_LISTS, {
        ring: index + 1,
      });
    for (const thread of of("thread"))
      group(`thread ${thread.data.id}`, `Thread: ${nameOf(thread)}`, ["encounter", "foe"]);
    group("cards", "Cards in no ring", CARD_LISTS);
    for (const list of lists.sort((a, b) => Number(b === "thread") - Number(a === "thread")))
      group(list, capital(CALLED[list] ?? `${list}s`), [list]);
    const threads = new Map(Object.entries(checker.understood?.threads ?? {}));
    for (const entry of files.entries) {
      const { list, data } = entry;
      const places = CARD_LISTS.includes(list)
        ? [`thread ${threads.get(String(data.id))}`, `ring ${data.ring}`, "cards"]
        : [list];
      places
        .map((key) => groups.get(key))
        .find(Boolean)
        ?.entries.push(entry);
    }
    return groups;
  }

  /** A thread comes with a first scene that finishes it, so that the pack still plays. */
  #add(list: string, { entries, given }: Group): void {
    const bench = this.#bench;
    let { files } = bench;
    const { names } = bench.checker.known;
    const taken = [...files.entries.map(({ data }) => data.id), ...(names.close ?? [])];
    const append = (key: string, more: Table, beside?: Entry) => {
      const form = bench.checker.forms?.pack[key];
      const entry = { ...(form && (blank(key, form, names, taken) as Table)), ...more };
      const spot = files.end(key, beside?.file ?? files.top(key).file);
      files = files.with(spot, entry);
      return spot;
    };
    const [opens, end] = [unused(`${UNNAMED}scene`, taken), unused(`${UNNAMED}ending`, taken)];
    if (list === "thread")
      append("encounter", { id: opens, name: "First scene", effects: [`finish ${end}`] });
    const [awaited] =
      CARD_LISTS.includes(list) && !given.ring ? (bench.checker.understood?.awaited ?? []) : [];
    const own = awaited && !taken.includes(awaited) ? { id: awaited } : given;
    const beside = CARD_LISTS.includes(list)
      ? entries.findLast((entry) => entry.list === list)
      : undefined;
    const spot = append(
      list,
      list === "thread" ? { opens, ending: [{ id: end, text: "" }] } : own,
      beside,
    );
    bench.change({ texts: files.texts });
    this.#choose(spot, true);
  }
}
