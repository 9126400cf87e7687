/** The one control that sets a bid, and the sums and odds that go with it. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Modifier, Odds, Tag, Trackers } from "../engine/types.ts";
import { die } from "./dice.ts";
import { changing, stepper } from "./form.ts";
import { tags } from "./tags.ts";
import { usualNames } from "./trackers.ts";
import { signed } from "./words.ts";

interface Offer {
  push: number;
  bid: number;
  odds: Odds;
  trackers: Trackers;
}

/** Each bid once, with the least push that it needs. Offers come in order of push. */
export const cheapest = <Each extends Offer>(offers: Each[]) =>
  offers.filter((offer) => offer === offers.find(({ bid }) => bid === offer.bid));

export function bidPicker<Each extends Offer>(
  offers: Each[],
  chosen: Each,
  choose: (offer: Each) => unknown,
  { stamina, health } = usualNames(""),
) {
  const tile = (offer: Each) => {
    const { bid, push, odds } = offer;
    const { whole, tied } = odds;
    return html`<label class="tile ${push ? "pushed" : ""}" data-bid=${bid}>
      <input
        type="radio"
        name="bid"
        .checked=${live(bid === chosen.bid)}
        ?data-focus=${bid === chosen.bid}
        @change=${changing(() => choose(offer))}
      />
      <span>Bid ${bid}</span> <b>${whole.percent}%</b>
      <small class="exact">${tied ? `+${tied.percent}% tie` : whole.exact}</small>
      ${push ? html`<small class="bad">−${push} ${health}</small>` : nothing}
    </label>`;
  };
  const pushing = (push: number) =>
    offers.find((offer) => offer.bid === chosen.bid && offer.push === push);
  const push = stepper(
    "Push",
    chosen.push,
    [pushing(chosen.push - 1)?.push, pushing(chosen.push + 1)?.push],
    (amount) => choose(pushing(amount) ?? chosen),
  );
  return html` <fieldset class="bids">
      <legend class="unseen">${stamina} to bid, and the chance of success</legend>
      ${cheapest(offers).map(tile)}
    </fieldset>
    <div class="paid">
      <span
        >Leaves ${stamina} ${die(chosen.trackers.stamina)} ${health}
        ${die(chosen.trackers.health)}</span
      >
      ${push}
    </div>`;
}

/** The roll, term by term. With no rating, it is against the Eyes. */
export function sum(
  modifiers: Modifier[],
  bonus: number,
  rating: number | null,
  { limit, thirdDie }: { limit?: number | null; thirdDie?: boolean } = {},
) {
  const term = ({ name, amount }: Modifier) => html`<span>${name} ${signed(amount)}</span> `;
  return html`<p class="sum">
    <span
      ><b>${thirdDie ? "Best two of 3d6" : "2d6"} ${signed(bonus)}</b>
      ${rating === null ? "against the Eyes" : html`needs <b>${rating}</b>`}</span
    >
    <span class="tags"
      >${modifiers.map(term)}${limit ? html`<span>the sum is held from 0 to +${limit}</span>` : nothing}</span
    >
  </p>`;
}

export function outcomes(odds: Odds, stakes?: Tag[][]) {
  return html`<table class="outcomes">
    ${odds.outcomes.map(
      ({ outcome, heading, percent, exact }, index) =>
        html`<tr data-outcome=${outcome}>
          <th scope="row">${heading}</th>
          <td class="chance"><b>${percent}%</b> <small>${exact}</small></td>
          ${stakes ? html`<td>${tags(stakes[index] ?? [])}</td>` : nothing}
        </tr>`,
    )}
  </table>`;
}
