/** How an expedition ended. */
import { html, nothing } from "lit-html";
import type { PackInfo, Summary, View } from "../engine/types.ts";
import { hasPlate, plate, portrait } from "./plate.ts";
import { counted } from "./words.ts";

/** `lead` comes before the score, and `remarks` set it beside others. */
export function ending(view: View, { words }: PackInfo, lead?: unknown, remarks?: unknown) {
  const { result, carried, contract, satchel } = view;
  if (!result) return nothing;
  const finds = counted(result.finds.length, words.discovery, words.discoveries);
  return html`<section class="ending fresh" data-ending=${result.ending}>
    <div class="sitter">${portrait(view.surveyor)}</div>
    <h2 data-focus>${result.name}</h2>
    ${lead}
    <p class="score">
      <b>${result.score}</b>
      ${result.ending === "home" ? `${result.score === 1 ? words.point : words.points}, and ${finds}` : `${words.points}. You were carrying ${carried}, and ${finds}.`}
    </p>
    <p class="aside">
      <bdi>${contract.name}</bdi>:
      ${contract.met ? `contract met, for ${contract.points} of those ${words.points}.` : "contract not met."}
    </p>
    ${satchel?.held.length ? html`<p class="aside">In the ${words.satchel}: ${satchel.held.map(({ name, points }) => `${name} (${points})`).join(", ")}.</p>` : nothing}
    ${remarks} ${result.epilogue.map((line) => html`<p>${line}</p>`)}
    <ul class="plates small">
      ${result.finds.filter(hasPlate).map((card) => html`<li>${plate(card)}<span>${card.name}</span></li>`)}
    </ul>
  </section>`;
}

/** How the player's result stands beside a challenger's. */
export function comparison(own: Summary, rival: Summary) {
  const [score, theirs] = [own.result?.score ?? 0, rival.result?.score ?? 0];
  const verdict =
    score > theirs ? "You beat" : score < theirs ? "You fell short of" : "You tied with";
  const unlike = own.difficulty !== rival.difficulty;
  const levels = ` They played ${rival.difficultyName}, and you ${own.difficultyName}.`;
  return html`${verdict} <bdi>${rival.name}</bdi>, who scored ${theirs}.${unlike ? levels : nothing}`;
}
