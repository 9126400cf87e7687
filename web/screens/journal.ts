/** The journal of an expedition, to read, print or keep as one HTML file. */

import { html, nothing, render } from "lit-html";
import { ask } from "../engine/bridge.ts";
import type { JournalEntry, Words } from "../engine/types.ts";
import { Notebook } from "../features/notebook.ts";
import { judge, storyOf } from "../features/progress.ts";
import { sketchFigure } from "../features/sketchpad.ts";
import { download, print } from "../shell/files.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { attempt } from "../shell/shell.ts";
import { savedGame } from "../store/games.ts";
import { packInfo } from "../store/packs.ts";
import { isBlank } from "../store/sketches.ts";
import { cardWords } from "../ui/card.ts";
import { lines } from "../ui/lines.ts";
import { stillMap } from "../ui/map/drawing.ts";
import { page } from "../ui/page.ts";
import { picture, platesDrawn } from "../ui/plate.ts";

export async function open({ asked }: Visit): Promise<Screen> {
  const game = asked.get("journal") ?? "";
  const { view, save, summary } = await ask("game.open", { text: savedGame(game).save });
  const { facts, entries } = await ask("game.journal", {});
  const notebook = await (await Notebook.open(summary.pack)).follow(save);
  const pack = packInfo(summary);
  const { credits } = await storyOf(judge(summary));
  const rescues = credits.filter(({ of }) => of === view.result?.key && !summary.branch);
  const title = `${pack.name}: a journal`;
  const own = ({ card, actions }: JournalEntry, editable: boolean) => {
    if (!card?.discovery) return nothing;
    const sketch = notebook.in(game, card, actions);
    const edit = html`<button class="plain unprinted" @click=${() => notebook.edit(card, sketch)}>
      ${isBlank(sketch) ? "Add a sketch or a note" : "Edit or remove"}
    </button>`;
    return html`${isBlank(sketch) ? nothing : sketchFigure(sketch)}${editable ? edit : nothing}`;
  };
  const journal = (editable: boolean) =>
    html`<div class="journal">
      <p class="subtitle">
        <bdi>${summary.name}</bdi>, seed <bdi>${view.seed}</bdi>. ${view.result?.brag}
      </p>
      ${rescues.map(({ text }) => html`<p class="callout"><bdi>${text}</bdi></p>`)}
      ${view.lost ? html`<p class="callout"><bdi>${view.lost.fate}</bdi></p>` : nothing}
      <dl class="outfitted">
        ${facts.map(
          ([what, text]) =>
            html`<dt>${what}</dt>
              <dd>${text}</dd>`,
        )}
      </dl>
      ${stillMap(view.map, pack, view.seed)}
      ${entries.map((each) => entry(each, pack.words, own(each, editable)))}
      ${view.result?.epilogue.map((line) => html`<p>${line}</p>`)}
    </div>`;
  const keep = () =>
    attempt(async () =>
      download(`journal-${view.seed}.html`, await asFile(title, journal(false)), "text/html"),
    );
  return {
    title,
    pack,
    draw: () =>
      page(
        title,
        html`<p class="row unprinted">
            <button @click=${() => attempt(() => platesDrawn().then(print))}>Print</button
            ><button @click=${keep}>Save as one HTML file</button>
            <a class="button" href=${fragment({ replay: game })}>Replay</a>
          </p>
          ${journal(true)}`,
        html`<a href=${fragment({ game })}>Back to the game</a>`,
      ),
  };
}

function entry(
  { title, card, setting, lines: happened, after }: JournalEntry,
  words: Words,
  sketch: unknown,
) {
  return html`<article class="card">
    ${card ? html`<div class="specimen">${picture(card, setting)}</div>` : nothing}
    <p class="where">${title}</p>
    ${
      card
        ? html`<h2>${card.name}</h2>
            ${cardWords(card, words)}`
        : nothing
    }
    ${lines(happened, true)}
    <p class="aside">${after}</p>
    ${sketch}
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
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
${name.outerHTML}
<style>${css.join("\n")}</style>
</head>
${body.outerHTML.replace(/<!--.*?-->/g, "")}
</html>`;
}
