/** How a thread's cards lead to one another, and to its endings. */
import { Graph, layout } from "@dagrejs/dagre";
import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Lead, Spot } from "../../engine/types.ts";
import { oneOf } from "../../ui/form.ts";
import { nameOf } from "./outline.ts";
import { CARD_LISTS, type Entry } from "./toml/files.ts";
import type { Workbench } from "./workbench.ts";

type Point = { x: number; y: number };

const [LETTER, LINE, MOST_LETTERS] = [7, 15, 24];

const cut = (text: string) =>
  text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text;
const target = ({ to, how }: Lead) => (how === "finish" ? `ending ${to}` : to);

export class Diagram {
  readonly #bench: Workbench;
  readonly #choose: (spot: Spot) => void;
  #thread: unknown;

  constructor(bench: Workbench, choose: (spot: Spot) => void) {
    this.#bench = bench;
    this.#choose = choose;
  }

  draw() {
    const { files, checker } = this.#bench;
    const threads = files.entries.filter(({ list }) => list === "thread");
    const thread = threads.find(({ data }) => data.id === this.#thread) ?? threads[0];
    if (!thread)
      return html`<div class="pane">
        <p>
          This pack has no thread yet. A thread is a story of a few scenes: add one under Write, in
          Threads.
        </p>
      </div>`;
    const names = threads.map((each): [unknown, string] => [each.data.id, nameOf(each)]);
    return html`<div class="pane broad">
      ${oneOf("Thread", names, thread.data.id, (id) => (this.#thread = id))}
      <p class="aside">
        A solid line is <code>then</code>, a dashed one <code>soon</code> or <code>echo</code>, and
        a dotted one a <code>when</code> that the card before makes true. Press a card to edit it.
      </p>
      <div class="diagram" tabindex="0" role="group" aria-label="Diagram">
        ${guard([thread.data, checker.understood], () => this.#chart(thread))}
      </div>
    </div>`;
  }

  #chart(thread: Entry) {
    const { leads = [], threads = {} } = this.#bench.checker.understood ?? {};
    const cards = new Map(
      this.#bench.files.entries.flatMap((entry) =>
        CARD_LISTS.includes(entry.list) ? [[String(entry.data.id), entry]] : [],
      ),
    );
    const own = (id: string) => threads[id] === thread.data.id;
    const shown = leads.filter((lead) => own(lead.card) && (lead.how !== "when" || own(lead.to)));
    const graph = new Graph().setGraph({ ranksep: 22, nodesep: 18, marginx: 6, marginy: 6 });
    const label = (id: string) => {
      const card = cards.get(id);
      return card ? cut(nameOf(card)) : `End: ${cut(id.replace("ending ", ""))}`;
    };
    for (const id of new Set([
      String(thread.data.opens),
      ...shown.flatMap((lead) => [lead.card, target(lead)]),
    ])) {
      graph.setNode(id, { width: label(id).length * (LETTER + 1) + 24, height: 44 });
    }
    for (const lead of shown) {
      const { answers = [] } = graph.edge(lead.card, target(lead)) ?? {};
      const all = [...new Set([...answers, cut(lead.by)])].filter(Boolean);
      const width = Math.max(0, ...all.map(({ length }) => length * (LETTER - 1.5)));
      graph.setEdge(lead.card, target(lead), {
        how: lead.how,
        answers: all,
        width,
        height: all.length * LINE,
        labelpos: "c",
      });
    }
    layout(graph);

    const edges = graph.edges().map((each) => graph.edge(each));
    const way = ({ points = [], how }: { points?: Point[]; how?: string }) =>
      svg`<polyline class=${how} points=${points.map(({ x, y }) => `${x},${y}`).join(" ")} marker-end="url(#arrow)" />`;
    const words = ({ x = 0, y = 0, answers = [] }: Partial<Point> & { answers?: string[] }) =>
      answers.map(
        (text, index) =>
          svg`<text x=${x} y=${y + (index + 0.75 - answers.length / 2) * LINE}>${text}</text>`,
      );
    const node = (id: string) => {
      const { x = 0, y = 0, width, height } = graph.node(id);
      const onward = shown.filter(({ card }) => card === id).map((lead) => label(target(lead)));
      return html`<button
        class=${cards.has(id) ? (id === thread.data.opens ? "primary" : "") : "end"}
        aria-description=${onward.length ? `Leads to ${[...new Set(onward)].join(", ")}` : ""}
        .style=${`left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px`}
        @click=${() => this.#choose(cards.get(id) ?? thread)}
      >
        ${label(id)}
      </button>`;
    };
    const { width, height } = graph.graph();
    return html`<div>
      <svg width=${width} height=${height} aria-hidden="true">
        <marker
          id="arrow"
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="7"
          markerHeight="7"
          orient="auto"
        >
          <path d="M0 0L8 4L0 8z" />
        </marker>
        ${edges.map(way)} ${edges.map(words)}
      </svg>
      ${graph.nodes().map(node)}
    </div>`;
  }
}
