/** What the player carries and has become, and the running log. */
import { html, nothing } from "lit-html";
import type { Line, Thing, Thread, View, Words } from "../engine/types.ts";
import { tags } from "./tags.ts";

export function kit(view: View, words: Words) {
  const { contract, kit, traits, guard, name, satchel, threads, marks, mover } = view;
  const items = (abilities: boolean) =>
    kit.filter(({ ability }) => ability === abilities).map((item) => thing(item, item.count));
  const done = contract.done === contract.asked;
  return html` <h3>Contract</h3>
    <p class="thing">
      <b>${contract.name}</b>
      ${tags([
        {
          text: `${contract.goal} (${done ? "done" : `${contract.done} of ${contract.asked}`})`,
          tone: "plain",
        },
        { text: `+${contract.points}`, tone: done ? "good" : "plain" },
      ])}
    </p>
    ${section("Stories", threads.map(thread))}
    ${section(`${words.satchel}, ${satchel?.held.length} of ${satchel?.places}`, satchel?.held.map((each) => thing(each)) ?? [])}
    ${section("To watch", [...marks.map((mark) => thing({ ...mark, name: `${mark.name}: ${mark.value}` })), ...(mover ? [thing(mover)] : [])])}
    <h3>Kit</h3>
    ${items(false)} ${guard ? thing(guard) : nothing}
    <h3>${name || "You"}</h3>
    ${traits.map((trait) => thing(trait))}${items(true)}`;
}

const section = (heading: string, things: unknown[]) =>
  things.length
    ? html`<h3>${heading}</h3>
        ${things}`
    : nothing;

const thread = ({ name, line, ended }: Thread) =>
  html`<p class="thing thread ${ended ? "ended" : ""}">
    <b>${name}</b> <i>${ended ? "has come to its end" : line}</i>
  </p>`;

const thing = (each: Thing, count = 1) =>
  html`<details class="thing">
    <summary><b>${each.name}${count > 1 ? ` ×${count}` : ""}</b> ${tags(each.tags)}</summary>
    <p>${each.text}</p>
  </details>`;

/** The newest turn first. The prose is left to the journal. */
export function log({ log: lines }: View) {
  const turns: Line[][] = [];
  for (const line of lines) {
    if (line.kind === "walked") turns.unshift([]);
    if (!line.prose) turns[0]?.push(line);
  }
  const entry = ({ text, tone, kind }: Line) => html`<li class="${kind} ${tone}">${text}</li>`;
  return turns.length
    ? html`<h3>Log</h3>
        <ul class="log">
          ${turns.flat().map(entry)}
        </ul>`
    : nothing;
}
