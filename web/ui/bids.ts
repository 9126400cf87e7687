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

/** A choice of bid, as it is carried over to other offers. */
export interface Wish {
  push: number;
  bid: number;
  /** Whether it pushed no more than the bid needed. */
  sparing: boolean;
}

export const wishOf = (offers: Offer[], chosen: Offer): Wish => ({
  push: chosen.push,
  bid: chosen.bid,
  sparing: cheapest(offers).includes(chosen),
});

/** The bid stands if it can. It never comes to cost more Health than was chosen. */
export const nearest = <Each extends Offer>(offers: Each[], wish?: Wish) =>
  (wish?.sparing ? cheapest(offers) : offers).findLast(
    ({ bid, push }) => wish && bid <= wish.bid && push <= wish.push,
  ) ?? offers[0];

export function bidTiles<Each extends Offer>(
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
      <small class=${tied ? "exact tied" : "exact"}
        >${tied ? `+${tied.percent}% tie` : whole.exact}</small
      >
      ${push ? html`<small class="bad">−${push} ${health}</small>` : nothing}
    </label>`;
  };
  return html`<fieldset class="bids">
    <legend class="unseen">${stamina} to bid, and the chance of success</legend>
    ${cheapest(offers).map(tile)}
  </fieldset>`;
}

/** To push more than the bid needs, and keep the rest. */
export function pushing<Each extends Offer>(
  offers: Each[],
  chosen: Each,
  choose: (offer: Each) => unknown,
) {
  const at = (push: number) =>
    offers.find((offer) => offer.bid === chosen.bid && offer.push === push);
  const [less, more] = [at(chosen.push - 1)?.push, at(chosen.push + 1)?.push];
  return stepper("Push", chosen.push, [less, more], (push) => choose(at(push) ?? chosen));
}

export const leaves = ({ trackers }: Offer, { stamina, health } = usualNames("")) =>
  html`<p class="paid">
    Leaves ${stamina} ${die(trackers.stamina)} ${health} ${die(trackers.health)}
  </p>`;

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
      >${modifiers.map(term)}${limit ? html`<span>the bonus is held from 0 to +${limit}</span>` : nothing}</span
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
