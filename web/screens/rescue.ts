/** A friend's call for help, for a reader who may never have seen the game; and the answer to one. */
import { html, nothing } from "lit-html";
import { ask } from "../engine/bridge.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Likeness } from "../engine/types.ts";
import { Outfitting } from "../features/outfitting.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { gamesOf } from "../store/games.ts";
import { progress } from "../store/lists.ts";
import { addressOf } from "../store/packs.ts";
import { page } from "../ui/page.ts";
import { portrait } from "../ui/plate.ts";

const message = (from: Likeness, body: unknown) =>
  html`<div class="message">
    ${portrait(from)}
    <div>${body}</div>
  </div>`;

export async function openRescue({ asked }: Visit): Promise<Screen> {
  const text = `#rescue=${asked.get("rescue")}`;
  const { pack, outfitter, lost } = await ask("outfit.copy", { text });
  if (!lost) throw new Refusal("This link asks for no one.");
  const { likeness, plea, note } = lost;
  const { gate, stamina, x } = pack.words;
  const lead = () =>
    html`${message(
        likeness,
        html`<blockquote>
            <p>${plea}</p>
            ${note ? html`<p class="note"><bdi translate="no">${note}</bdi></p>` : nothing}
          </blockquote>
          <p class="signed"><bdi>${likeness.name}</bdi></p>`,
      )}
      <p>
        This is <b>Understory</b>, a game of dice and nerve that takes about twenty minutes. Whoever
        sent you this was lost in it, and you have the same map. <i>${pack.blurb}</i>
      </p>
      <ol class="primer">
        <li>Walk to the place that is marked with their name. The notebook is there.</li>
        <li>Spend ${stamina} to help your rolls. The longer you stay, the faster ${x} rises.</li>
        <li>Walk back out by the ${gate}, and you get a link to tell them so.</li>
      </ol>`;
  const errand = "Each rule is explained when you meet it.";
  return new Outfitting({
    pack,
    outfitter,
    heading: `Lost in ${inSentence(pack.name)}`,
    lead,
    errand,
  });
}

const inSentence = (name: string) => name.replace(/^The /, "the ");

export async function openAnswer({ asked }: Visit): Promise<Screen> {
  const text = `#answer=${asked.get("answer")}`;
  const { pack, summary, save } = await ask("game.inspect", { text });
  const { surveyor, lost, result } = await ask("game.last", { text });
  const watch = await ask("game.link", { text, kind: "watch" });
  const ofTheSeed = gamesOf(pack.id, summary.seed);
  const isOwn = ofTheSeed.some(([, entry]) => entry.save === save);
  const { entries, lost: lostGame } = await ask("progress.answer", {
    text,
    games: Object.fromEntries(ofTheSeed.map(([id, entry]) => [id, entry.save])),
  });
  if (!isOwn) progress.extend(pack.id, entries);
  const where = lostGame
    ? "It is written in your journal."
    : "The lost game is not in this browser, but the credit is kept with your letters.";
  const body = html`${message(
      surveyor,
      html`<blockquote>
          <p><bdi>${summary.name}</bdi> went in. <bdi>${lost?.fate}</bdi></p>
        </blockquote>
        <p>${result?.brag}</p>
        ${isOwn ? html`<p class="callout">This is your own answer. Send it to whoever asked.</p>` : entries.length ? html`<p class="callout">${where}</p>` : nothing}`,
    )}
    <p class="row">
      ${lostGame ? html`<a class="button primary" href=${fragment({ journal: lostGame })}>Your journal</a>` : nothing}
      <a class="button" href=${watch}>Watch their game</a>
      <a class="button" href=${fragment(addressOf(pack))}>Go in again</a>
    </p>`;
  const title = `Word from ${inSentence(pack.name)}`;
  return { title, pack, draw: () => page(title, body) };
}
