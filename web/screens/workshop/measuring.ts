/** Bots play the draft, a round of games at a time, until they are stopped or it is changed. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { askApart, isApart } from "../../engine/apart.ts";
import { nextTask } from "../../engine/jobs.ts";
import type { Balanced, Covered, Measured, Row } from "../../engine/types.ts";
import { fail, redraw } from "../../shell/shell.ts";
import { submitted } from "../../ui/form.ts";
import { capital } from "../../ui/words.ts";
import { chart } from "./charts.ts";
import type { Workbench } from "./workbench.ts";

/** Between answers: in a worker, and on the page's own thread. */
const [ACTIONS_APART, ACTIONS_HERE] = [40, 2];
const MOST_CHARTED = 400;

export class Measuring {
  readonly #bench: Workbench;
  readonly #signal: AbortSignal;
  #found: Measured = {};
  #of: { edition: string; seed: string } | undefined;
  /** Each run has one of its own. */
  #running: object | undefined;

  constructor(bench: Workbench, signal: AbortSignal) {
    this.#bench = bench;
    this.#signal = signal;
  }

  draw() {
    const { share = 0, coverage, balance } = this.#found;
    const pack = this.#bench.checker.sound;
    const isOld = this.#of && this.#bench.checker.checked?.info?.edition !== this.#of.edition;
    return html`<div class="pane">
      <p>
        Bots play your pack, 100 games each, and go on refining until you stop them. The line
        through a figure is its margin, and the band is its target.
      </p>
      <form class="paste" @submit=${this.#press}>
        <label>Seed <input name="seed" placeholder="balance" autocapitalize="off" /></label>
        <button class="primary" ?disabled=${!pack && !this.#running}>
          ${this.#running ? "Stop" : "Measure"}
        </button>
      </form>
      ${this.#bench.checker.checked?.count ? html`<p class="aside">It can be measured once it has no faults.</p>` : nothing}
      ${this.#running ? html`<label class="readiness">Playing ${balance ? "more games" : "the first games"}: ${Math.floor(share * 100)}% <progress value=${share}></progress></label>` : nothing}
      ${isOld ? html`<p class="callout">The pack has changed since these were measured.</p>` : nothing}
      ${guard([balance], () => balance && balanceCharts(balance, this.#of?.seed))}
      ${guard([coverage], () => coverage && coverageCharts(coverage))}
    </div>`;
  }

  #stop(): void {
    this.#running = undefined;
  }

  readonly #press = submitted(async (fields) => {
    const { checker } = this.#bench;
    if (this.#running) return this.#stop();
    await checker.caughtUp();
    const seed = await askApart("measure.start", { seed: String(fields.get("seed")) });
    [this.#found, this.#of] = [{}, { edition: checker.sound?.edition ?? "", seed }];
    this.#run().catch(fail);
  });

  async #run(): Promise<void> {
    const run = {};
    this.#running = run;
    const actions = (await isApart()) ? ACTIONS_APART : ACTIONS_HERE;
    try {
      while (
        this.#running === run &&
        !this.#signal.aborted &&
        this.#bench.checker.checked?.info?.edition === this.#of?.edition
      ) {
        const news = await askApart("measure.resume", { actions });
        if (this.#running === run) this.#found = { ...this.#found, ...news };
        if (Object.keys(news).length) redraw();
        await nextTask();
      }
    } finally {
      if (this.#running === run) this.#stop();
      redraw();
    }
  }
}

function balanceCharts({ games, rows: all, bots }: Balanced, seed = "") {
  const rows = all.filter(({ figures }) => figures.length);
  const row = ({ question, target, measured, met, advice, figures }: Row) =>
    html`<section class="measured" data-measured=${measured}>
      <h3>${question} <span class=${met ? "good" : "grave"}>${met ? "Met" : "Missed"}</span></h3>
      <p class="aside">Target: ${target}.</p>
      ${chart(figures)} ${advice ? html`<p class="callout">${advice}</p>` : nothing}
    </section>`;
  return html`<h2>Balance: ${rows.filter(({ met }) => met).length} of ${rows.length} met</h2>
    <p class="aside">
      ${games} games a bot, as from <code>shx balance PACK --games ${games} --seed ${seed}</code>.
    </p>
    <details>
      <summary>Who the bots are</summary>
      <p>
        The <b>planner</b> plays as well as it can. Each of the others is the planner with one bad
        habit, so its lead shows what a decision is worth. <b>max-bid</b> and <b>no-bid</b> bid all
        or nothing; <b>turn-at-5</b> always turns back in that ring; <b>shortest-path</b> takes no
        detour; <b>empty-handed</b> takes no specimen, and <b>hoarder</b> the first that it finds;
        <b>heedless</b> ignores the mover. <b>random</b> does anything.
      </p>
    </details>
    ${rows.toSorted((a, b) => Number(a.met) - Number(b.met)).map(row)}
    <section class="measured">
      <h3>Each bot’s mean score</h3>
      ${chart(bots)}
    </section>`;
}

const coverageCharts = ({ games, parts }: Covered) =>
  html`<h2>Coverage</h2>
    <p class="aside">
      The share of ${games} games by the planner in which each is met, rarest first.
    </p>
    ${Object.entries(parts).map(
      ([kind, figures]) =>
        html`<details>
          <summary>
            ${capital(kind)}: ${figures.filter(({ value }) => !value).length} of ${figures.length}
            never met
          </summary>
          ${chart(figures.slice(0, MOST_CHARTED))}
        </details>`,
    )}`;
