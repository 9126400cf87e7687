/** What the player is being asked, if it is more than where to walk, for one who only looks on. */
import { html } from "lit-html";
import type { View } from "../engine/types.ts";
import { outcomes, sum } from "./bids.ts";
import { tags } from "./tags.ts";

export function question({ challenge, options }: View) {
  const [unbid] = challenge?.bids ?? [];
  if (challenge && unbid) {
    return html`<div class="challenge question">
      <h3 class="asking">${challenge.task} <small>${challenge.skill}, before any bid</small></h3>
      ${outcomes(unbid.odds, challenge.stakes)}${sum(challenge.modifiers, unbid.bonus, challenge.rating, challenge)}
    </div>`;
  }
  return html`<div class="question">
    ${options.map((option) => html`<p class="thing"><b>${option.name}</b> ${tags(option.tags)}</p>`)}
  </div>`;
}
