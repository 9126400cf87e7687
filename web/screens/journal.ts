/** The journal of an expedition, to read, print or keep as one HTML file. */
import { html, nothing, render } from "lit-html";
import { download } from "../app/files.ts";
import { fragment } from "../app/navigation.ts";
import type { Visit } from "../app/router.ts";
import { attempt, type Screen } from "../app/shell.ts";
import { wear } from "../app/theme.ts";
import { ask } from "../core/bridge.ts";
import type { JournalEntry } from "../core/types.ts";
import { cardWords } from "../parts/card.ts";
import { lines } from "../parts/lines.ts";
import { stillMap } from "../parts/map/drawing.ts";
import { page } from "../parts/page.ts";
import { hasPlate, plate, platesDrawn } from "../parts/plate.ts";
import { sketchFigure } from "../parts/sketchpad.ts";
import { savedGame } from "../store/games.ts";
import { packInfo } from "../store/packs.ts";
import { allSketches, type Sketch } from "../store/sketches.ts";

export async function open({ asked }: Visit): Promise<Screen> {
  const game = asked.get("journal") ?? "";
  const sketches = (await allSketches()).filter((sketch) => sketch.game === game);
  const { view, summary } = await ask("game.open", { text: savedGame(game).save });
  const entries = await ask("game.journal", {});
  const pack = packInfo(summary);
  const title = `${pack.name}: a journal`;
  wear(pack);
  const journal = html`<div class="journal">
    <p class="subtitle">
      <bdi>${summary.name}</bdi>, seed <bdi>${view.seed}</bdi>. ${view.result?.brag}
    </p>
    ${stillMap(view.map, pack, view.seed)} ${entries.map((each) => entry(each, sketches))}
    ${view.result?.epilogue.map((line) => html`<p>${line}</p>`)}
  </div>`;
  const print = () => attempt(() => platesDrawn().then(window.print));
  const keep = () =>
    attempt(async () =>
      download(`journal-${view.seed}.html`, await asFile(title, journal), "text/html"),
    );
  return {
    title,
    draw: () =>
      page(
        title,
        html`<p class="row unprinted">
            <button @click=${print}>Print</button
            ><button @click=${keep}>Save as one HTML file</button>
            <a class="button" href=${fragment({ replay: game })}>Replay</a>
          </p>
          ${journal}`,
        html`<a href=${fragment({ game })}>Back to the game</a>`,
      ),
  };
}

function entry({ title, card, lines: happened }: JournalEntry, sketches: Sketch[]) {
  const sketch = sketches.find((each) => each.card === card?.id);
  return html`<article class="card">
    ${card && hasPlate(card) ? html`<div class="specimen">${plate(card)}</div>` : nothing}
    <p class="where">${title}</p>
    ${
      card
        ? html`<h2>${card.name}</h2>
            ${cardWords(card)}`
        : nothing
    }
    ${lines(happened)} ${sketch ? sketchFigure(sketch) : nothing}
  </article>`;
}

/** A page with no script, which asks for nothing. */
async function asFile(title: string, journal: unknown): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const css = rules
    .filter((rule) => !(rule instanceof CSSFontFaceRule))
    .map(({ cssText }) => cssText);
  const body = document.createElement("body");
  render(
    html`<main class="leaf">
      <h1>${title}</h1>
      ${journal}
    </main>`,
    body,
  );
  await platesDrawn();
  const name = Object.assign(document.createElement("title"), { textContent: title });
  const { dataset, style } = document.documentElement;
  return `<!doctype html>
<html lang="en" data-theme="${dataset.theme}" style="${style.cssText}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${name.outerHTML}
<style>${css.join("\n")}</style>
</head>
${body.outerHTML.replace(/<!--.*?-->/g, "")}
</html>`;
}
