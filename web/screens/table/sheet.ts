/** Rewriting a character's name, skills, characteristics and items. */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Refusal } from "../../engine/refusal.ts";
import type { Character } from "../../engine/types.ts";
import { attempt, closeDialog, openDialog } from "../../shell/shell.ts";
import { changing, stepper, submitted, typed } from "../../ui/form.ts";
import { capital, signed } from "../../ui/words.ts";
import type { Sitting } from "./sitting.ts";

interface Row {
  name: string;
  rating: number;
}

const rowsOf = (ratings: Record<string, number>): Row[] =>
  Object.entries(ratings).map(([name, rating]) => ({ name, rating }));

export function openSheet(sitting: Sitting, who: number, character: Character): void {
  const [skills, characteristics] = [rowsOf(character.skills), rowsOf(character.characteristics)];
  const save = submitted(async (fields) => {
    await sitting.make([
      "describe",
      {
        who,
        name: fields.get("name"),
        skills: ratingsOf(skills),
        characteristics: ratingsOf(characteristics),
        items: String(fields.get("items"))
          .split("\n")
          .filter((item) => item.trim()),
      },
    ]);
    closeDialog();
  });
  const remove = () => attempt(() => sitting.make(["remove", { who }]).then(closeDialog));
  openDialog(
    "Character sheet",
    () =>
      html`<form class="stack" @submit=${save}>
        <label>Name<input name="name" required .value=${character.name} /></label>
        ${ratingRows("skill", skills, "SHX uses −1 to +1.")}
        ${ratingRows("characteristic", characteristics, "For the Eyes.")}
        <label
          >Items, one to a line<textarea
            name="items"
            rows="3"
            .value=${character.items.join("\n")}
          ></textarea>
        </label>
        <p class="row">
          <button class="primary">Save the sheet</button>
          <button type="button" class="plain" @click=${remove}>Remove from the party</button>
        </p>
      </form>`,
  );
}

/** The last row is always a blank one, to add to. A row whose name is cleared is dropped. */
function ratingRows(what: string, rows: Row[], note: string) {
  if (rows.at(-1)?.name !== "") rows.push({ name: "", rating: 1 });
  const row = (each: Row, index: number) =>
    html`<div class="rating">
      <input
        aria-label="${capital(what)} ${index + 1}"
        placeholder="Add a ${what}"
        .value=${live(each.name)}
        @input=${changing((event) => (each.name = typed(event)))}
      />
      ${stepper(`${capital(what)} ${index + 1} rating`, signed(each.rating), [each.rating - 1, each.rating + 1], (rating) => (each.rating = rating))}
    </div>`;
  return html`<fieldset>
    <legend>${capital(what)}s <small>${note}</small></legend>
    ${rows.map(row)}
  </fieldset>`;
}

function ratingsOf(rows: Row[]): Record<string, number> {
  const named = rows.filter(({ name }) => name.trim());
  const twice = named.find((row) => row !== named.find(({ name }) => name === row.name));
  if (twice) throw new Refusal(`“${twice.name}” is there twice.`);
  return Object.fromEntries(named.map(({ name, rating }) => [name, rating]));
}
