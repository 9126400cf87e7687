/** The game that everyone has on one date, and the calendar of the others. */
import { html, nothing } from "lit-html";
import { ask } from "../engine/bridge.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Daily } from "../engine/types.ts";
import { Outfitting } from "../features/outfitting.ts";
import { recordFinished } from "../features/progress.ts";
import { dateOf, inWords, onNewDay, today } from "../shell/days.ts";
import { fragment, go } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { redraw } from "../shell/shell.ts";
import { site } from "../site.ts";
import { gamesOf } from "../store/games.ts";
import { allEntries } from "../store/progress.ts";
import { changing } from "../ui/form.ts";
import { points, upTo } from "../ui/words.ts";

const [FIRST_DATE = ""] = Object.keys(site.dailies).sort();
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export async function open({ asked, signal }: Visit): Promise<Screen> {
  if (!FIRST_DATE) throw new Refusal("This game has no daily.");
  const wanted = asked.get("daily")?.trim();
  onNewDay(wanted ? redraw : () => go("#daily", true), signal);
  await recordFinished();
  const [date, schedule] = [wanted || today(), site.dailies];
  const daily = await ask("daily.on", { date, schedule, entries: allEntries() });
  const { pack, outfitter, day, tried } = daily;
  const lead = () => {
    const first = tried[daily.date];
    const [game] = gamesOf(pack.id, outfitter.seed).find(([, { summary }]) => summary.result) ?? [];
    const result = first?.home ? `got home with ${points(first.score, pack.words)}` : "was lost";
    return html`<p class="subtitle">
        ${inWords(daily.date, { dateStyle: "full" })}. Everyone has this map, outfit and twist, and
        the first try counts.
      </p>
      ${first ? html`<p class="callout">Your first try ${result}. ${game ? html`<a href=${fragment({ game })}>See it</a>` : nothing}</p>` : nothing}`;
  };
  const heading = `Daily ${day}: ${pack.name}`;
  return Outfitting.whole({ pack, outfitter, heading, lead, after: calendar(daily) }, signal);
}

function calendar({ date, tried }: Daily) {
  const year = new Date(date).getUTCFullYear();
  let month = new Date(date).getUTCMonth();
  const on = (day: number) => Date.UTC(year, month, day);
  const cell = (day: number) => {
    const [each, first] = [dateOf(on(day)), tried[dateOf(on(day))]];
    const column = `grid-column: ${new Date(on(day)).getUTCDay() || 7}`;
    if (each < FIRST_DATE || each > today()) return html`<li .style=${column}>${day}</li>`;
    return html`<li .style=${column}>
      <a href=${fragment({ daily: each })} aria-current=${each === date}
        >${day} ${first ? html`<small>${first.home ? first.score : "lost"}</small>` : nothing}</a
      >
    </li>`;
  };
  const turn = (label: string, sign: string, by: number, can: boolean) =>
    html`<button
      data-repeats
      aria-label=${label}
      aria-disabled=${!can}
      @click=${changing(() => (month += can ? by : 0))}
    >
      ${sign}
    </button>`;
  return () => {
    const days = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
    return html`<nav class="calendar" aria-label="Other days">
      <header>
        ${turn("The month before", "‹", -1, dateOf(on(1)) > FIRST_DATE)}
        <h2>${inWords(dateOf(on(1)), { month: "long", year: "numeric" })}</h2>
        ${turn("The month after", "›", 1, dateOf(on(days)) < today())}
      </header>
      <ol>
        ${WEEKDAYS.map((name) => html`<li aria-hidden="true"><small>${name}</small></li>`)}
        ${upTo(days).map(cell)}
      </ol>
    </nav>`;
  };
}
