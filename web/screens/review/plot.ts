/** The chance of getting home, and the points carried, turn by turn. */
import { html, svg } from "lit-html";
import type { Review } from "../../engine/types.ts";

/** It is drawn in percentages, so that its words keep their size on any screen. */
export function plot(marks: Review["marks"], decisions: Review["decisions"], cursor: number) {
  const turns = Math.max(1, ...marks.map(({ turn }) => turn));
  const most = Math.max(1, ...marks.map(({ carried }) => carried));
  const x = (turn: number) => (100 * turn) / turns;
  const chances = marks.map(({ turn, chance }) => `${x(turn)} ${100 - chance}`).join("L");
  const loads = marks.map(({ turn, carried }) => `H${x(turn)}V${100 - (100 * carried) / most}`);
  const flag = ({ turn }: { turn: number }, index: number) => {
    const y = 100 - (marks.find((mark) => mark.turn === turn)?.chance ?? 0);
    return svg`<circle cx="${x(turn)}%" cy="${y}%" r="11"/><text class="flag" x="${x(turn)}%" y="${y}%" dy="5">${index + 1}</text>`;
  };
  return html`<figure class="plot">
    <figcaption>
      <span class="key chance">Chance of getting home</span
      ><span class="key carried">Points carried</span>
    </figcaption>
    <svg role="img" aria-label="A plot of both. The slider below reads out each turn.">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="carried" d="M0 100${loads.join("")}H100V100z" />
        <path class="grid" d="M0 0H100M0 50H100M0 100H100M${x(marks[cursor]?.turn ?? 0)} 0V100" />
        <path class="chance" d="M${chances}" />
      </svg>
      ${[100, 50, 0].map((percent) => svg`<text x="-13" y="${100 - percent}%" dy="4" text-anchor="end">${percent}%</text>`)}
      <text x="100%" dx="13" y="4">${most}</text>
      <text y="100%" dy="24">Turn 0</text>
      <text x="100%" y="100%" dy="24" text-anchor="end">${turns}</text>
      ${decisions.map(flag)}
    </svg>
  </figure>`;
}
