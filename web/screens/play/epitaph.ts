/** What a finished game comes to, beyond its own end: for friends, records and the next game. */
import { html, nothing } from "lit-html";
import type { Letter, PackInfo, Story, View } from "../../engine/types.ts";
import { judge, storyOf } from "../../features/progress.ts";
import { fragment } from "../../shell/navigation.ts";
import { attempt, openDialog } from "../../shell/shell.ts";
import { bestScore, type GameEntry } from "../../store/games.ts";
import { comparison } from "../../ui/ending.ts";
import { letter } from "../../ui/letter.ts";
import { Contest } from "./contest.ts";
import { type Kind, share } from "./share.ts";

const callout = (...parts: unknown[]) => html`<p class="callout">${parts}</p>`;

export class Epitaph {
  readonly #pack: PackInfo;
  readonly #end: View;
  readonly #story: Story;
  readonly #contest: Contest | undefined;

  static async of(pack: PackInfo, entry: GameEntry, end: View, signal: AbortSignal) {
    const story = await storyOf(judge(entry.summary));
    const contest = entry.rival || end.day ? new Contest(pack, entry, end, signal) : undefined;
    return new Epitaph(pack, end, story, contest);
  }

  private constructor(pack: PackInfo, end: View, story: Story, contest?: Contest) {
    this.#pack = pack;
    this.#end = end;
    this.#story = story;
    this.#contest = contest;
  }

  /** What to send, which comes before all else. */
  lead(entry: GameEntry) {
    const { result, lost } = this.#end;
    const friends = this.#story.credits.filter(({ of, friend }) => friend && of === result?.key);
    const send = (kind: Kind, words: unknown, label: string) =>
      html`<p class="callout send">
        <bdi>${words}</bdi>
        <button @click=${() => attempt(() => share(this.#pack, entry, this.#end, kind))}>
          ${label}
        </button>
      </p>`;
    if (entry.summary.branch) return nothing;
    return html`${friends.map(({ text }) => callout(html`<bdi>${text}</bdi>`))}
    ${result?.plea && !friends.length ? send("rescue", html`<q>${result.plea}</q>`, "Ask a friend to rescue you") : nothing}
    ${lost?.rescue ? send("answer", lost.fate, "Send word back") : nothing}`;
  }

  remarks(id: string, entry: GameEntry) {
    const { summary, rival } = entry;
    const { letters, credits, promotions } = this.#story;
    const { result, lost } = this.#end;
    const brought = ({ after }: { after: number }) => after === result?.key && !summary.branch;
    const thanks = credits.filter((credit) => brought(credit) && !credit.friend);
    const post = (each: Letter) =>
      html`<p class="callout send">
        <span>A letter has come: <i>${each.name}</i>.</span>
        <button @click=${() => openDialog("A letter", () => letter(each))}>Read it</button>
      </p>`;
    return html`${standing(id, entry)} ${letters.filter(brought).map(post)}
    ${promotions.filter(brought).map(({ text }) => callout(text))}
    ${thanks.map(({ text }) => callout(html`<bdi>${text}</bdi>`))}
    ${lost && !lost.rescue && !thanks.length ? html`<p class="aside"><bdi>${lost.fate}</bdi></p>` : nothing}
    ${rival ? callout(comparison(summary, rival.summary), " ", html`<a href=${fragment({ rival: id })}>Watch their game</a>`) : nothing}
    ${this.#contest?.draw() ?? nothing}`;
  }
}

function standing(id: string, { summary, practice }: GameEntry) {
  if (summary.branch) return callout("A branch: it is kept out of your records.");
  if (practice) return callout("Practice: you had seen this seed before.");
  const best = bestScore(summary, id);
  const isRecord = best && (summary.result?.score ?? 0) > best;
  return isRecord ? callout(`Your best yet, from ${best}.`) : nothing;
}
