/** The characters, their dice, and the changes that can be made to them. */
import { html, nothing } from "lit-html";
import type { Character, Tracker } from "../../engine/types.ts";
import { attempt, closeDialog, openDialog } from "../../shell/shell.ts";
import { die } from "../../ui/dice.ts";
import { oneOf } from "../../ui/form.ts";
import { capGauge, tracker, trackerNames, trackersText, usualNames } from "../../ui/trackers.ts";
import { signed, upTo } from "../../ui/words.ts";
import { openSheet } from "./sheet.ts";
import type { Sitting } from "./sitting.ts";

export function party(sitting: Sitting) {
  const { party, full } = sitting.view;
  const add = async () => {
    const taken = party.map(({ name }) => name);
    const name = upTo(party.length + 1)
      .map((n) => `Player ${n}`)
      .findLast((each) => !taken.includes(each));
    await sitting.make(["add", { name }]);
    await sitting.turnTo(party.length);
  };
  return html`<section class="party" aria-label="The party">
    ${party.map((each, who) => character(sitting, each, who))}
    ${full ? nothing : html`<button class="plain add" @click=${() => attempt(add)}>Add a character</button>`}
  </section>`;
}

function character(sitting: Sitting, each: Character, who: number) {
  const { xName } = sitting.view;
  const { name, trackers, lost, skills, characteristics, items } = each;
  const acting = who === sitting.who;
  const change = (which: Tracker, label: string, amount: number) =>
    html`<button
      aria-label="${name}: ${label} ${signed(amount)}"
      @click=${sitting.making("change", { who, tracker: which, amount })}
    >
      ${amount > 0 ? "+" : "−"}
    </button>`;
  const ratings = [...Object.entries(characteristics), ...Object.entries(skills)];
  const sheet = [...ratings.map(([what, rating]) => `${what} ${signed(rating)}`), ...items];
  return html`<article
    class="character ${acting ? "acting" : ""} ${lost ? "lost" : ""}"
    aria-label=${name}
  >
    <h2>
      <button
        class="plain"
        aria-pressed=${acting}
        @click=${() => attempt(() => sitting.turnTo(who))}
      >
        <b>${name}</b>${lost ? html`<span class="grave">is out</span>` : nothing}
        <small>${trackersText(trackers, usualNames(xName))}</small>
      </button>
    </h2>
    <div class="trackers">
      ${trackerNames(usualNames(xName)).map(
        ([which, label]) =>
          html`<div>
            ${tracker(trackers, which, label)}
            <span class="nudge" data-repeats
              >${change(which, label, -1)}${change(which, label, 1)}</span
            >
          </div>`,
      )}
    </div>
    <p class="abilities">${sheet.join(" · ")}</p>
    <div class="row">
      ${capGauge(trackers, usualNames(xName))}
      <button class="plain" @click=${() => openSheet(sitting, who, each)}>Sheet</button>
      <button class="plain" @click=${() => openCorrection(sitting, who, each)}>Correct</button>
      ${each.drains ? html`<button class="plain" @click=${() => openDrain(sitting, who, each)}>Drain</button>` : nothing}
    </div>
  </article>`;
}

function openCorrection(sitting: Sitting, who: number, { name, trackers }: Character): void {
  const faces = { stamina: trackers.stamina, health: trackers.health, x: trackers.x };
  const set = () => attempt(() => sitting.make(["correct", { who, ...faces }]).then(closeDialog));
  openDialog(
    `Correct ${name}`,
    () =>
      html` <p class="aside">Set any legal position. It brings back a character who is out.</p>
        ${trackerNames(usualNames(sitting.view.xName)).map(([which, label], index) =>
          oneOf(
            `${index + 1}. ${label}`,
            upTo(6).map((face) => [face, die(face)]),
            faces[which],
            (face) => (faces[which] = face),
          ),
        )}
        <button class="primary" @click=${set}>Set the dice</button>`,
  );
}

function openDrain(sitting: Sitting, who: number, { name }: Character): void {
  openDialog(`${name} drains`, () => {
    const { party } = sitting.view;
    const { sources = [], refusals = [] } = party[who]?.drains ?? {};
    const from = (source: number) =>
      html`<li>
        <div>${party[source]?.name} has Stamina ${party[source]?.trackers.stamina}.</div>
        <button data-repeats @click=${sitting.making("drain", { who, source, amount: 1 })}>
          Drain 1 from ${party[source]?.name}
        </button>
      </li>`;
    return html`<p>${name} has Health ${party[who]?.trackers.health}.</p>
      <ul class="shelf">
        ${sources.map(from)}
      </ul>
      ${refusals.map((why) => html`<p class="aside">${why}.</p>`)}`;
  });
}
