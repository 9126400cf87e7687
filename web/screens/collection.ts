/** Every discovery of a pack, found or not yet found, by ring. */
import { html } from "lit-html";
import { fragment } from "../app/navigation.ts";
import type { Visit } from "../app/router.ts";
import { openDialog, type Screen } from "../app/shell.ts";
import { wear } from "../app/theme.ts";
import { ask } from "../core/bridge.ts";
import type { Card } from "../core/types.ts";
import { cardWords } from "../parts/card.ts";
import { page } from "../parts/page.ts";
import { hasPlate, plate } from "../parts/plate.ts";
import { sketchFigure } from "../parts/sketchpad.ts";
import { capital } from "../parts/words.ts";
import { found } from "../store/games.ts";
import { offeredPacks } from "../store/packs.ts";
import { allSketches } from "../store/sketches.ts";

export async function open({ asked }: Visit): Promise<Screen> {
  const packs = offeredPacks();
  const pack = packs.find(({ id }) => id === asked.get("collection")) ?? packs[0];
  if (!pack) throw new Error("There is no pack here.");
  const cards = await ask("packs.collection", { id: pack.id, edition: pack.edition });
  const sketches = (await allSketches()).filter((sketch) => sketch.pack === pack.id);
  const known = new Set(found.get(pack.id));
  const tally = (some: Card[]) =>
    `${some.filter(({ id }) => known.has(id)).length} of ${some.length}`;
  const title = capital(pack.words.collection);
  wear(pack);

  const drawn = (card: Card) => hasPlate(card) && plate(card);
  const look = (card: Card) =>
    openDialog(
      card.name,
      () =>
        html`${cardWords(card)}
          <div class="studio">
            ${drawn(card) || ""}${sketches.filter((each) => each.card === card.id).map(sketchFigure)}
          </div>`,
    );
  const slot = (card: Card) =>
    known.has(card.id)
      ? html`<li>
          <button class="specimen" @click=${() => look(card)}>
            ${drawn(card) || ""}<span>${card.name}</span>
          </button>
        </li>`
      : html`<li class="unfound">Not yet found</li>`;
  const ring = (name: string, index: number) => {
    const some = cards.filter((card) => card.ring === index + 1);
    const inOrder = some.sort((a, b) => Number(known.has(b.id)) - Number(known.has(a.id)));
    return html`<h2>${index + 1} · ${name} <small>${tally(some)}</small></h2>
      <ul class="plates">
        ${inOrder.map(slot)}
      </ul>`;
  };
  const body = html` <nav class="row" aria-label="Packs">
      ${packs.map(({ id, name }) => html`<a href=${fragment({ collection: id })} aria-current=${id === pack.id}>${name}</a>`)}
    </nav>
    <p class="subtitle">
      ${tally(cards)} ${pack.words.discoveries}. Those of lost expeditions count too: the notebook
      is always found.
    </p>
    ${pack.rings.map(ring)}`;
  return { title, draw: () => page(title, body) };
}
