/** Someone else's setup, with their result to beat. */
import { html } from "lit-html";
import { ask } from "../engine/bridge.ts";
import type { Inspected } from "../engine/types.ts";
import { Outfitting } from "../features/outfitting.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { gamesOf, wasTried } from "../store/games.ts";
import { comparison } from "../ui/ending.ts";
import { points } from "../ui/words.ts";

export async function open({ asked }: Visit): Promise<Screen> {
  const text = `#challenge=${asked.get("challenge")?.trim()}`;
  const rival = await ask("game.inspect", { text });
  const watch = await ask("game.link", { text, kind: "watch" });
  const { pack, outfitter } = await ask("outfit.copy", { text });
  const { save, summary } = rival;
  const { name, result, carried, deepest } = summary;
  const depth = `${pack.words.ring} ${deepest}`;
  const feat =
    result?.ending === "home"
      ? `came home from ${depth} with ${points(result.score, pack.words)}`
      : `reached ${depth} and ${result ? "did not come back" : "is still out"}, carrying ${carried}`;
  const lead = () =>
    html`<p class="subtitle">${pack.blurb}</p>
      <p class="callout">
        <b>A challenge.</b> <bdi>${name}</bdi> ${feat}. ${ownTry(rival, watch)}
      </p>`;
  return new Outfitting({ pack, outfitter, lead, rival: { save, summary } });
}

/** `watch` is the link that shows their game. */
function ownTry({ save, summary: theirs }: Inspected, watch: string) {
  const all = gamesOf(theirs.pack, theirs.seed);
  const [id, own] = all.find(([, { summary }]) => summary.result) ?? [];
  const link = html`<a href=${watch}>Watch their game</a>`;
  if (id && own) {
    const { result, difficultyName } = own.summary;
    const level = difficultyName === theirs.difficultyName ? "" : ` (${difficultyName})`;
    return html`You have played this seed, and
      <a href=${fragment({ game: id })}>scored ${result?.score}</a>${level}.
      ${own.save === save ? "It is your own game." : comparison(own.summary, theirs)} ${link}`;
  }
  if (!all.length && wasTried(theirs.pack, theirs.seed))
    return html`You have seen this seed. ${link}`;
  return "You have the same map, cards and outfit, and their ghost walks a turn behind you. Once you have tried, you can watch their game.";
}
