/** What the player carries and has become, and the running log. */
import { html, nothing } from "lit-html";
import type { Line, Thing, Thread, View, Words } from "../engine/types.ts";
import { portrait, vignette } from "./plate.ts";
import { tags } from "./tags.ts";

/** What bears on the next choice. Supplies and abilities are among the controls. */
export const kitInBrief = (view: View, words: Words) =>
  html`<div class="kit brief">
    <div class="who">
      ${portrait(view.surveyor)}
      <div>${who(view)}${contract(view)}</div>
    </div>
    ${notebook(view)} ${view.threads.filter(({ ended }) => !ended).map(thread)}
    ${satchel(view, words)} ${marks(view)} ${twists(view)} ${log(view)}
  </div>`;

export function wholeKit(view: View, words: Words) {
  const { kit, traits, guard, threads, mover, setting } = view;
  const items = (abilities: boolean) =>
    kit.filter(({ ability }) => ability === abilities).map((item) => thing(item, item.count));
  return html`<div class="kit">
    <div class="who">
      ${portrait(view.surveyor)}
      <div>${who(view)}${traits.map((trait) => thing(trait))}${items(true)}</div>
    </div>
    ${section("Contract", [contract(view), notebook(view)])} ${twists(view)}
    ${section("Stories", threads.map(thread))} ${satchel(view, words)}
    ${section("To watch", marks(view))}
    ${section("Kit", [...items(false), ...(guard ? [thing(guard)] : [])])}
    ${
      mover
        ? html`<h3>${mover.name}</h3>
            <div class="who">
              ${vignette({ ...mover, id: mover.name }, setting)}
              <p class="thing"><i>${mover.text}</i> ${tags(mover.tags)}</p>
            </div>`
        : nothing
    }
    ${log(view)}
  </div>`;
}

const who = ({ name, surveyor: { calling, traits } }: View) =>
  html`<p>
    <bdi class="name">${name || "You"}</bdi>
    <i>${[calling, ...traits.map((trait) => trait.name)].join(" · ")}</i>
  </p>`;

function contract({ contract: { name, goal, done, asked, met, points } }: View) {
  return html`<p class="thing">
    <b>${name}</b>
    ${tags([
      { text: `${goal} (${met ? "done" : `${done}\u00a0of\u00a0${asked}`})`, tone: "plain" },
      { text: `+${points}`, tone: met ? "good" : "plain" },
    ])}
  </p>`;
}

const satchel = ({ satchel }: View, words: Words) =>
  section(
    `${words.satchel}, ${satchel?.held.length} of ${satchel?.places}`,
    satchel?.held.map((each) => thing(each)) ?? [],
  );

const notebook = ({ lost }: View) =>
  lost ? html`<p class="thing"><bdi>${lost.fate}</bdi></p>` : nothing;

const twists = (view: View) =>
  section(
    "Twists",
    view.twists.map((twist) => thing(twist)),
  );

const marks = (view: View) =>
  view.marks.map((mark) => thing({ ...mark, name: `${mark.name}: ${mark.value}` }));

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
function log({ log: lines }: View) {
  const turns: Line[][] = [];
  for (const line of lines) {
    if (line.kind === "walked") turns.unshift([]);
    if (!line.prose) turns[0]?.push(line);
  }
  const entry = ({ text, tone, kind }: Line) => html`<li class="${kind} ${tone}">${text}</li>`;
  return turns.length
    ? html`<details class="folded">
        <summary>Log</summary>
        <ul class="log">
          ${turns.flat().map(entry)}
        </ul>
      </details>`
    : nothing;
}
