/** What can be done with a game, besides playing it. */
import { html } from "lit-html";
import type { PackInfo, View } from "../../engine/types.ts";
import { pasteBox } from "../../features/paste-box.ts";
import { preferences } from "../../features/preferences.ts";
import { andBack, fragment } from "../../shell/navigation.ts";
import { attempt } from "../../shell/shell.ts";
import type { GameEntry } from "../../store/games.ts";
import { addressOf } from "../../store/packs.ts";
import { mark, share } from "./share.ts";

const again = (pack: PackInfo, { summary: { difficulty } }: GameEntry, { surveyor }: View) =>
  fragment({ ...addressOf(pack), difficulty, outfit: surveyor.outfit.join(" ") });

export const afterwards = (pack: PackInfo, id: string, entry: GameEntry, view: View) =>
  html`<div class="row spread">
    <a class="button primary" href=${again(pack, entry, view)}>Go again</a>
    <a class="button" href=${fragment({ review: id })}>Review</a>
    <a class="button" href=${fragment({ journal: id })}>Journal</a>
    <button @click=${() => attempt(() => share(pack, entry, view))}>Share</button>
  </div>`;

export const menu = (pack: PackInfo, id: string, entry: GameEntry, view: View, isSaved: boolean) =>
  html` <p class="aside">
      Seed <bdi>${view.seed}</bdi>, ${entry.summary.difficultyName}${mark(entry)}.
      ${isSaved ? "Saved after every action." : html`<b class="bad">Not saved: it is only in this tab.</b>`}
    </p>
    <div class="row spread">
      <button @click=${() => attempt(() => share(pack, entry, view))}>Share</button>
      <a class="button" href=${fragment({ journal: id })}>Journal</a>
      <a class="button" href=${andBack("rules")}>Rules</a>
      <a class="button" href=${andBack("games")}>Saved games</a>
      <a class="button" href="#">Title</a>
    </div>
    ${preferences()} ${pasteBox()}`;
