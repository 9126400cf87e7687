/** Stamina, Health and X as dice, beside a gauge of the cap. */
import { html } from "lit-html";
import type { Tracker, Trackers } from "../engine/types.ts";
import { keyed } from "../shell/keyed.ts";
import { die } from "./dice.ts";
import { upTo } from "./words.ts";

export const trackerNames = (x: string): [Tracker, string][] => [
  ["stamina", "Stamina"],
  ["health", "Health"],
  ["x", x],
];

export const tracker = (dice: Trackers, which: Tracker, name: string) =>
  html`<div class="tracker" data-tracker=${which} data-value=${dice[which]}>
    <span>${name}</span>${keyed(dice[which], die(dice[which]))}
  </div>`;

export function capGauge({ stamina, health, cap }: Trackers) {
  const held = (notch: number) =>
    notch <= stamina ? "stamina" : notch <= stamina + health ? "health" : "";
  return html`<div
    class="cap"
    role="img"
    title="Stamina and Health together cannot pass ${cap}"
    aria-label="Stamina and Health add up to ${stamina + health}. The cap is ${cap}."
  >
    <span>Cap ${stamina + health}/${cap}</span>
    <span class="notches">${upTo(cap).map((notch) => html`<i class=${held(notch)}></i>`)}</span>
  </div>`;
}

export const trackers = (dice: Trackers, x: string) =>
  html`<div class="trackers">
    ${trackerNames(x).map(([which, name]) => tracker(dice, which, name))}${capGauge(dice)}
  </div>`;

export const trackersText = (dice: Trackers, x: string) =>
  trackerNames(x)
    .map(([which, name]) => `${name} ${dice[which]}`)
    .join(", ");
