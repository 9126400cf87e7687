/** A game in hindsight: the way home turn by turn, luck apart from choice, and what mattered. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { work } from "../../engine/jobs.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Review, Summary } from "../../engine/types.ts";
import { playOnFrom } from "../../features/branching.ts";
import { watched } from "../../features/watched.ts";
import { fragment, go } from "../../shell/navigation.ts";
import type { Screen, Visit } from "../../shell/screen.ts";
import { announce, fail, redraw } from "../../shell/shell.ts";
import { packInfo } from "../../store/packs.ts";
import { changing, typed } from "../../ui/form.ts";
import { page } from "../../ui/page.ts";
import { signed } from "../../ui/words.ts";
import { plot } from "./plot.ts";

/** Drawing the bar more often than this would slow the work that it reports. */
const PROGRESS_STEP = 0.04;

const TONES = { "a slip": "bad", "a close call": "plain", "well chosen": "good" };

export async function open({ asked, signal }: Visit): Promise<Screen> {
  const [own, game] = [asked.get("review"), watched(asked)];
  const { summary } = await ask("game.open", { text: game.text });
  signal.throwIfAborted();
  if (own && !summary.result) throw new Refusal("A game is reviewed once it is over.");
  const from = own ? fragment({ game: own }) : game.at(Number(asked.get("at")) || 0);
  const back = html`<a href=${from}>Back to the game</a>`;
  return reviewScreen(summary, signal, back, (actions) => go(game.at(actions)));
}

/** Of the game that Python has open. `look` shows it as it was after so many actions. */
function reviewScreen(
  summary: Summary,
  signal: AbortSignal,
  back: TemplateResult,
  look: (actions: number) => void,
): Screen {
  let review: Review | undefined;
  let [progress, cursor] = [0, 0];
  const report = (share: number) => {
    if (share - progress < PROGRESS_STEP) return;
    progress = share;
    redraw();
  };
  void work("review", { actions: summary.actions }, signal, report).then((done) => {
    review = done;
    if (done) announce(`The review is ready. ${done.loss} ${done.verdict}`);
    redraw();
  }, fail);

  const ways = (actions: number) =>
    html`<p class="row">
      <button @click=${() => look(actions)}>See it</button>
      <button @click=${() => playOnFrom(actions)}>Play on from here</button>
    </p>`;
  const findings = (found: Review) => {
    const { marks, decisions, expected, choice, luck, rest, score, verdict, loss } = found;
    const mark = marks[cursor];
    const over = summary.result && mark?.actions === summary.actions;
    return html`<div class="review">
      ${loss ? html`<p class="callout">${loss}</p>` : nothing}
      <p class="subtitle">${verdict}</p>
      <dl class="reckoning">
        <div>
          <dt>A strong player expects</dt>
          <dd>${expected}</dd>
        </div>
        <div>
          <dt>All your choices</dt>
          <dd>${signed(choice)}</dd>
        </div>
        <div>
          <dt>Luck</dt>
          <dd>${signed(luck)}</dd>
        </div>
        <div>
          <dt>${summary.result ? "Score" : "Expected now"}</dt>
          <dd>${score}</dd>
        </div>
      </dl>
      ${rest ? html`<p class="aside">Choices and luck are each measured alone, which leaves ${signed(rest)} unexplained.</p>` : nothing}
      ${plot(marks, decisions, cursor)}
      <label class="scrub">
        <span>Turn ${mark?.turn}: ${mark?.chance}% to get home, carrying ${mark?.carried}</span>
        <input
          type="range"
          max=${marks.length - 1}
          value="0"
          @input=${changing((event) => (cursor = Number(typed(event))))}
        />
      </label>
      ${mark && !over ? ways(mark.actions) : nothing}
      <h2>What mattered most</h2>
      <p class="aside">
        ${decisions.length ? "Each is judged on what could be known then, not on how the dice fell. Slips that forgo the same points count once in the total." : "No one decision stood out."}
      </p>
      <ol class="decisions">
        ${decisions.map(
          ({ actions, turn, title, text, judged }) =>
            html`<li>
              <h3>
                Turn ${turn}: ${title}
                <small class=${TONES[judged]}>(${judged})</small>
              </h3>
              <p>${text}</p>
              ${ways(actions)}
            </li>`,
        )}
      </ol>
    </div>`;
  };
  const waiting = () =>
    html`<label class="readiness"
      >Walking it again… <progress value=${progress}></progress
    ></label>`;
  return {
    title: "Review",
    pack: packInfo(summary),
    draw: () => page("The review", review ? findings(review) : waiting(), back),
  };
}
