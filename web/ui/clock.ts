/** A mark that is shown in segments. */
import { html, svg } from "lit-html";
import type { Count } from "../engine/types.ts";
import { upTo } from "./words.ts";

export function clock({ name, value }: Count, segments: number) {
  const segment = (number: number) =>
    svg`<circle class=${number <= value ? "full" : ""} r="17" pathLength=${segments}
      stroke-dasharray="0.8 ${segments}" stroke-dashoffset=${0.9 - number}/>`;
  return html`<div class="clock" data-clock=${name} data-value=${value}>
    <dt>${name}</dt>
    <dd>
      <svg viewBox="-20 -20 40 40" role="img" aria-label="${value} of ${segments}">
        <g transform="rotate(-90)">${upTo(segments).map(segment)}</g>
        <text translate="no" y="6">${value}</text>
      </svg>
    </dd>
  </div>`;
}
