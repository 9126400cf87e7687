/** Measured figures, each as a point on a scale, with its margin and its target. */
import { html, nothing } from "lit-html";
import type { Figure } from "../../engine/types.ts";

const said = (value: number, share: boolean) =>
  (share ? `${Math.round(value * 100)}%` : String(Math.round(value))).replace("-", "−");

/** They share one scale. */
export function chart(figures: Figure[]) {
  const marks = figures.flatMap(({ value, margin, low, high }) => [
    value - margin,
    value + margin,
    low ?? 0,
    high ?? 0,
  ]);
  const isShare = figures.every(({ share }) => share);
  const least = Math.min(
    0,
    ...figures.flatMap(({ value, low }) => [value * 1.3, (low ?? 0) * 1.3]),
  );
  const most = marks.reduce(
    (top, mark) => Math.max(top, isShare && mark <= 1.05 ? 0 : mark * 1.1),
    isShare && !least ? 1 : -least || 1,
  );
  const place = (value: number) =>
    Math.max(0, Math.min(100, (100 * (value - least)) / (most - least)));
  const span = (from: number, to: number) =>
    `left: ${place(from)}%; width: ${place(to) - place(from)}%`;
  const row = ({ label, value, margin, low, high, share, met }: Figure) =>
    html`<tr class=${met ? "" : "missed"}>
      <th scope="row">${label}</th>
      <td class="scale" aria-hidden="true">
        <div>
          ${low === null && high === null ? html`<i class="bar-of" .style=${span(0, value)}></i>` : html`<i class="target" .style=${span(low ?? least, high ?? most)}></i>`}
          <i class="margin" .style=${span(value - margin, value + margin)}></i>
          <i class="value" .style=${`left: ${place(value)}%`}></i>
        </div>
      </td>
      <td>
        ${said(value, share)} ${margin ? html`<small>± ${said(margin, share)}</small>` : nothing}
      </td>
    </tr>`;
  return html`<table class="figures">
    ${figures.map(row)}
  </table>`;
}
