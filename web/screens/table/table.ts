/** The Table: dice and bookkeeping for people who play on paper. */

import { html } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { TableView } from "../../engine/types.ts";
import { keyed } from "../../shell/keyed.ts";
import type { Screen, Visit } from "../../shell/screen.ts";
import { attempt, openDialog } from "../../shell/shell.ts";
import { frame } from "../../site.ts";
import { newestFirst, tables } from "../../store/games.ts";
import { Keeper } from "../../store/keeper.ts";
import { TABLES } from "../../store/placing.ts";
import { newId } from "../../store/storage.ts";
import { die, rolled } from "../../ui/dice.ts";
import { homeLink } from "../../ui/page.ts";
import { Challenges } from "./challenges.ts";
import { openChart } from "./chart.ts";
import { openMenu } from "./menu.ts";
import { party } from "./party.ts";
import { Sitting } from "./sitting.ts";

/** The earlier lines of the log are on the page too, for printing. */
const LINES_SHOWN = 60;

export async function open({ asked, signal }: Visit): Promise<Screen> {
  const wanted = asked.get("sitting") ?? newestFirst(tables.all())[0]?.[0] ?? "new";
  const stored = tables.get(wanted);
  if (!stored && wanted !== "new") {
    throw new Refusal(
      "That table is not saved in this browser, or is damaged. Look under Saved games.",
    );
  }
  const { view, save, summary } = await ask("table.open", { text: stored?.save ?? null });
  const id = stored ? wanted : newId();
  const keeper = new Keeper(TABLES, id, stored ?? { save, summary, updated: 0 });
  const sitting = new Sitting(keeper, view, signal);
  const challenges = new Challenges(sitting);
  sitting.onChange = () => challenges.refresh();
  await challenges.refresh();
  return { title: "The Table", draw: () => layout(sitting, challenges, signal) };
}

function layout(sitting: Sitting, challenges: Challenges, signal: AbortSignal) {
  const { name, log, canRedo } = sitting.view;
  const done = log.length;
  return html`<div class="table">
    <div class="sitting">
      <header>
        <h1>${name}</h1>
        ${frame.tableOnly ? "" : html`<nav class="back" aria-label="Back">${homeLink}</nav>`}
      </header>
      ${party(sitting)} ${challenges.draw()}
      <section class="table-log" aria-labelledby="log">
        <h2 id="log">Log</h2>
        <ol class="log" reversed start=${done}>
          ${log.map((text, index) => html`<li class=${index < done - LINES_SHOWN ? "earlier" : ""}>${text}</li>`).reverse()}
        </ol>
        ${done ? "" : html`<p class="aside">The Table keeps the dice for a game that you play on paper, under SHX (2d6 against a rating) or the Eyes (2d6 against two d20). X is whatever rises in your setting: name it in the menu. Every change and roll is written here.</p>`}
        ${done > LINES_SHOWN ? html`<button class="plain unprinted" @click=${() => openWholeLog(log)}>The whole log</button>` : ""}
      </section>
    </div>
    <footer class="row spread">
      ${latestRoll(sitting.view)}
      <button data-repeats ?disabled=${!done} @click=${sitting.retracing(false)}>Undo</button>
      <button data-repeats ?disabled=${!canRedo} @click=${sitting.retracing(true)}>Redo</button>
      <button @click=${() => attempt(openChart)}>Odds</button>
      <button @click=${() => openMenu(sitting, signal)}>Menu</button>
    </footer>
  </div>`;
}

function openWholeLog(log: string[]): void {
  openDialog(
    "The whole log",
    () =>
      html`<ol class="log" tabindex="0">
        ${log.map((text) => html`<li>${text}</li>`)}
      </ol>`,
  );
}

function latestRoll({ log, latest }: TableView) {
  const { text, roll, dice } = latest ?? {};
  if (!roll && !dice) return "";
  const told = roll
    ? html`${rolled(roll)} <i>${roll.reading}</i>`
    : html`<span class="thrown">${dice?.map(die)}</span> ${text}`;
  return keyed(log.length, html`<p class="latest fresh">${told}</p>`);
}
