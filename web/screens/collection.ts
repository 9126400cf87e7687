/** Every discovery of a pack, found or not yet found, by ring. */

import { html } from "lit-html";
import { ask } from "../engine/bridge.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Card, Catalogued } from "../engine/types.ts";
import { Notebook } from "../features/notebook.ts";
import { sketchFigure } from "../features/sketchpad.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { openDialog } from "../shell/shell.ts";
import { found } from "../store/lists.ts";
import { addressOf, offeredPacks } from "../store/packs.ts";
import type { Sketch } from "../store/sketches.ts";
import { cardWords } from "../ui/card.ts";
import { page } from "../ui/page.ts";
import { hasPlate, plate } from "../ui/plate.ts";
import { capital } from "../ui/words.ts";

export async function open({ asked }: Visit): Promise<Screen> {
  const packs = offeredPacks();
  const named = packs.filter(({ id }) => id === asked.get("collection"));
  const pack =
    named.find(({ edition }) => edition === asked.get("edition")) ?? named[0] ?? packs[0];
  if (!pack) throw new Refusal("There is no pack here.");
  const cards = await ask("packs.collection", { id: pack.id, edition: pack.edition });
  const notebook = await Notebook.open(pack.id);
  const known = new Set(found.of(pack.id));
  const tally = (some: Card[]) =>
    `${some.filter(({ id }) => known.has(id)).length} of ${some.length}`;
  const title = capital(pack.words.collection);

  const drawn = (card: Card) => (hasPlate(card) ? plate(card) : "");
  const own = (card: Card, sketch: Sketch) =>
    html`<div>
      ${sketchFigure(sketch)}<button class="plain" @click=${() => notebook.edit(card, sketch)}>
        Edit or remove
      </button>
    </div>`;
  const look = (card: Card) =>
    openDialog(
      card.name,
      () =>
        html`${cardWords(card, pack.words)}
          <div class="studio">
            ${drawn(card)}${notebook.of(card).map((sketch) => own(card, sketch))}
          </div>`,
    );
  const gap = ({ name, rumour }: Catalogued) =>
    rumour
      ? html`<a href=${fragment({ ...addressOf(pack), contract: rumour.contract })}
          ><b>${name}</b> ${rumour.text}</a
        >`
      : "Not yet found";
  const slot = (card: Catalogued) =>
    known.has(card.id)
      ? html`<li>
          <button class="specimen" @click=${() => look(card)}>
            ${drawn(card)}<span>${card.name}</span>
          </button>
        </li>`
      : html`<li class="unfound">${gap(card)}</li>`;
  const ring = (name: string, index: number) => {
    const some = cards.filter((card) => card.ring === index + 1);
    const inOrder = some.sort((a, b) => Number(known.has(b.id)) - Number(known.has(a.id)));
    return html`<h2>${index + 1} · ${name} <small>${tally(some)}</small></h2>
      <ul class="plates">
        ${inOrder.map(slot)}
      </ul>`;
  };
  const body = html` <nav class="row" aria-label="Packs">
      ${packs.map((each) => html`<a href=${fragment(addressOf(each, "collection"))} aria-current=${each === pack}>${each.name}</a>`)}
    </nav>
    <p class="subtitle">
      ${tally(cards)} ${pack.words.discoveries}. Those of lost expeditions count too.
      ${cards.some(({ id, rumour }) => rumour && !known.has(id)) ? "Press a rumour to take it as your contract, and it will be there to find." : ""}
    </p>
    ${pack.rings.map(ring)}`;
  return { title, pack, draw: () => page(title, body) };
}
