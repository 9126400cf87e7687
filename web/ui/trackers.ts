/** Stamina, Health and X as dice, beside a gauge of the cap. */
import { html } from "lit-html";
import type { Tracker, Trackers } from "../engine/types.ts";
import { keyed } from "../shell/keyed.ts";
import { die } from "./dice.ts";
import { upTo } from "./words.ts";

export type Names = Record<Tracker, string>;

/** For the Table, where only X has a name of its own. */
export const usualNames = (x: string): Names => ({ stamina: "Stamina", health: "Health", x });

export const trackerNames = (names: Names) =>
  (["stamina", "health", "x"] as const).map((which) => [which, names[which]] as const);

export const tracker = (dice: Trackers, which: Tracker, name: string) =>
  html`<div class="tracker" data-tracker=${which} data-value=${dice[which]}>
    <span>${name}</span>${keyed(dice[which], die(dice[which]))}
  </div>`;

export function capGauge({ stamina, health, cap }: Trackers, names: Names) {
  const both = `${names.stamina} and ${names.health}`;
  const held = (notch: number) =>
    notch <= stamina ? "stamina" : notch <= stamina + health ? "health" : "";
  return html`<div
    class="cap"
    role="img"
    title="${both} together cannot pass ${cap}"
    aria-label="${both} add up to ${stamina + health}. The cap is ${cap}."
  >
    <span>Cap ${stamina + health}/${cap}</span>
    <span class="notches">${upTo(cap).map((notch) => html`<i class=${held(notch)}></i>`)}</span>
  </div>`;
}

export const trackers = (dice: Trackers, names: Names) =>
  html`<div class="trackers">
    ${trackerNames(names).map(([which, name]) => tracker(dice, which, name))}${capGauge(dice, names)}
  </div>`;

export const trackersText = (dice: Trackers, names: Names) =>
  trackerNames(names)
    .map(([which, name]) => `${name} ${dice[which]}`)
    .join(", ");
