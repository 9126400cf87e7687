/** What can be done with a game, besides playing it. */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import type { View } from "../../engine/types.ts";
import { pasteBox } from "../../features/paste-box.ts";
import { preferences } from "../../features/preferences.ts";
import { sharing } from "../../features/share.ts";
import { download } from "../../shell/files.ts";
import { andBack, fragment } from "../../shell/navigation.ts";
import { attempt, openDialog } from "../../shell/shell.ts";
import { bestScore, type GameEntry } from "../../store/games.ts";
import { isShipped } from "../../store/packs.ts";
import { comparison } from "../../ui/ending.ts";
import { oneOf } from "../../ui/form.ts";

const LINKS = {
  challenge: ["Challenge", "They get the same map, with your result to beat."],
  watch: ["Watch", "They can step through your game."],
  continue: ["Continue", "They, or you on another device, carry on from here."],
} as const;

type Kind = keyof typeof LINKS;

const again = ({ summary: { pack, difficulty } }: GameEntry, { surveyor }: View) =>
  fragment({ pack, difficulty, outfit: surveyor.outfit.join(" ") });

export const afterwards = (id: string, entry: GameEntry, view: View) =>
  html`<div class="row spread">
    <a class="button primary" href=${again(entry, view)}>Go again</a>
    <a class="button" href=${fragment({ review: id })}>Review</a>
    <a class="button" href=${fragment({ journal: id })}>Journal</a>
    <button @click=${() => attempt(() => share(entry, view))}>Share</button>
  </div>`;

export const menu = (id: string, entry: GameEntry, view: View, isSaved: boolean) =>
  html` <p class="aside">
      Seed <bdi>${view.seed}</bdi>, ${entry.summary.difficultyName}${mark(entry)}.
      ${isSaved ? "Saved after every action." : html`<b class="bad">Not saved: it is only in this tab.</b>`}
    </p>
    <div class="row spread">
      <button @click=${() => attempt(() => share(entry, view))}>Share</button>
      <a class="button" href=${fragment({ journal: id })}>Journal</a>
      <a class="button" href=${andBack("rules")}>Rules</a>
      <a class="button" href=${andBack("games")}>Saved games</a>
      <a class="button" href="#">Title</a>
    </div>
    ${preferences()} ${pasteBox()}`;

const mark = ({ summary, practice }: GameEntry) =>
  summary.branch ? ", a branch" : practice ? ", practice" : "";

/** How a finished game stands against a challenger's, and against the player's own. */
export function remarks(id: string, entry: GameEntry) {
  const { summary, rival, practice } = entry;
  const score = summary.result?.score ?? 0;
  const best = bestScore(summary, id);
  const record = best && score > best ? `Your best yet, from ${best}.` : "";
  const standing = summary.branch
    ? "A branch: it is kept out of your records."
    : practice
      ? "Practice: you had seen this seed before."
      : record;
  return html` ${standing ? html`<p class="callout">${standing}</p>` : nothing}
  ${rival ? html`<p class="callout">${comparison(summary, rival.summary)} <a href=${fragment({ rival: id })}>Watch their game</a></p>` : nothing}`;
}

async function share(entry: GameEntry, view: View): Promise<void> {
  const { summary, save: text } = entry;
  const kinds: Kind[] = view.result ? ["challenge", "watch"] : ["continue", "watch"];
  const links = new Map<Kind, string>();
  for (const kind of kinds) {
    if (kind !== "challenge" || !summary.branch)
      links.set(kind, await ask("game.link", { text, kind }));
  }
  let [chosen = "watch"] = links.keys();
  const message = view.result
    ? `Understory: ${summary.packName}, ${view.seed}${mark(entry)}\n${view.result.brag}`
    : "";
  const needsPack = !isShipped({ id: summary.pack, edition: summary.edition });
  const save = async () =>
    download(
      `understory-${view.seed}.json`,
      needsPack ? await ask("game.carrying", { text }) : text,
    );
  openDialog(
    "Share",
    () =>
      html` ${oneOf(
          "Kind of link",
          [...links.keys()].map((kind) => [kind, LINKS[kind][0]]),
          chosen,
          (kind) => (chosen = kind),
        )}
        <p>
          ${LINKS[chosen][1]}
          ${needsPack ? "They will need this pack. A save file carries it." : ""}
        </p>
        ${sharing(links.get(chosen) ?? "", message)}
        <button class="plain" @click=${() => attempt(save)}>Download as a save file</button>`,
  );
}
