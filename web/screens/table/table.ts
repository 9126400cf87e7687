/** The Table: dice and bookkeeping for people who play on paper. */
import { html } from "lit-html";
import { Keeper } from "../../app/keeper.ts";
import { keyed } from "../../app/keyed.ts";
import type { Visit } from "../../app/router.ts";
import { attempt, type Screen } from "../../app/shell.ts";
import { wear } from "../../app/theme.ts";
import { ask } from "../../core/bridge.ts";
import type { TableView } from "../../core/table-types.ts";
import { die, rolled } from "../../parts/dice.ts";
import { homeLink } from "../../parts/page.ts";
import { frame } from "../../site.ts";
import { newestFirst, tables } from "../../store/games.ts";
import { newId } from "../../store/storage.ts";
import { Challenges } from "./challenges.ts";
import { openChart } from "./chart.ts";
import { openMenu, openWholeLog } from "./menu.ts";
import { party } from "./party.ts";
import { Sitting } from "./sitting.ts";

export async function open({ asked, signal }: Visit): Promise<Screen> {
  const wanted = asked.get("sitting") ?? newestFirst(tables.all())[0]?.[0] ?? "new";
  const stored = tables.get(wanted);
  if (!stored && wanted !== "new") {
    throw new Error(
      "That table is not saved in this browser, or is damaged. Look under Saved games.",
    );
  }
  const { view, save, summary } = await ask("table.open", { text: stored?.save ?? null });
  const keeper = new Keeper(tables, "sitting", stored ? wanted : newId(), {
    save,
    summary,
    updated: 0,
  });
  const sitting = new Sitting(keeper, view, signal);
  const challenges = new Challenges(sitting);
  sitting.onChange = () => challenges.refresh();
  await challenges.refresh();
  wear(undefined);
  return { title: "The Table", draw: () => layout(sitting, challenges, signal) };
}

function layout(sitting: Sitting, challenges: Challenges, signal: AbortSignal) {
  const { name, log, done, canRedo } = sitting.view;
  return html`<div class="table">
    <header>
      <h1>${name}</h1>
      ${frame.tableOnly ? "" : html`<nav class="back" aria-label="Back">${homeLink}</nav>`}
    </header>
    ${party(sitting)} ${challenges.draw()}
    <section class="table-log" aria-labelledby="log">
      <h2 id="log">Log</h2>
      <ol class="log" reversed start=${done}>
        ${log.map(({ text }) => html`<li>${text}</li>`).reverse()}
      </ol>
      ${done ? "" : html`<p class="aside">The Table keeps the dice for a game that you play on paper, under SHX (2d6 against a rating) or the Eyes (2d6 against two d20). X is whatever rises in your setting: name it in the menu. Every change and roll is written here.</p>`}
      ${done > log.length ? html`<button class="plain" @click=${() => attempt(openWholeLog)}>The whole log</button>` : ""}
    </section>
    <footer class="row spread">
      ${latestRoll(sitting.view)}
      <button ?disabled=${!done} @click=${sitting.making("undo")}>Undo</button>
      <button ?disabled=${!canRedo} @click=${sitting.making("redo")}>Redo</button>
      <button @click=${() => attempt(openChart)}>Odds</button>
      <button @click=${() => openMenu(sitting, signal)}>Menu</button>
    </footer>
  </div>`;
}

function latestRoll({ log, done }: TableView) {
  const { text, roll, dice } = log.at(-1) ?? {};
  if (!roll && !dice) return "";
  const told = roll
    ? html`${rolled(roll)} <i>${roll.reading}</i>`
    : html`<span class="thrown">${dice?.map(die)}</span> ${text}`;
  return keyed(done, html`<p class="latest fresh">${told}</p>`);
}
