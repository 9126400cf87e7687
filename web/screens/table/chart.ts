/** The odds of both systems, at a glance. */
import { html } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import type { Chance, Odds } from "../../engine/types.ts";
import { openDialog } from "../../shell/shell.ts";
import { signed } from "../../ui/words.ts";

export async function openChart(): Promise<void> {
  const { bonuses, shx, eyes } = await ask("table.chart", {});
  const partial = shx[0]?.odds[0]?.tied;
  const shxCell = ({ whole, tied }: Odds) =>
    cell(whole, tied ? html`<small>+${tied.percent}</small>` : "");
  openDialog(
    "The odds, in percent",
    () =>
      html` <table class="chart">
          <caption>
            SHX: success${partial ? " (and partial)" : ""}, by challenge rating and bonus
          </caption>
          <tr>
            <th scope="col">CR</th>
            ${bonuses.map((bonus) => html`<th scope="col">${signed(bonus)}</th>`)}
          </tr>
          ${shx.map(
            ({ rating, odds }) =>
              html`<tr>
                <th scope="row">${rating}</th>
                ${odds.map(shxCell)}
              </tr>`,
          )}
        </table>
        <table class="chart">
          <caption>
            The Eyes: each outcome, by bonus
          </caption>
          <tr>
            <th scope="col">Bonus</th>
            ${eyes[0]?.outcomes.map(({ heading }) => html`<th scope="col">${heading}</th>`)}
          </tr>
          ${eyes.map(
            ({ outcomes }, bonus) =>
              html`<tr>
                <th scope="row">${signed(bonus)}</th>
                ${outcomes.map((each) => cell(each))}
              </tr>`,
          )}
        </table>`,
  );
}

const cell = ({ percent, exact }: Chance, more: unknown = "") =>
  html`<td title=${exact} .style=${`--share: ${percent}`}>${percent}${more}</td>`;
