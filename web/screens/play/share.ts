/** The ways to send a game: a link with a few lines of text, a picture, or its save. */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import type { PackInfo, View } from "../../engine/types.ts";
import { shareFile, sharing } from "../../features/sharing.ts";
import { download } from "../../shell/files.ts";
import { attempt, fail, openDialog, redraw } from "../../shell/shell.ts";
import type { GameEntry } from "../../store/games.ts";
import { isOnSite, isShipped } from "../../store/packs.ts";
import { oneOf, toggle, typed } from "../../ui/form.ts";
import { drawPostcard } from "./postcard.ts";

const LINKS = {
  rescue: ["Rescue", "They get your map, with you on it. They need not have played before."],
  answer: ["Answer", "It tells whoever sent for you how it went, and goes into their journal."],
  challenge: [
    "Challenge",
    "They get the same game, with your ghost in it and your result to beat.",
  ],
  watch: ["Watch", "They can step through your game."],
  continue: ["Continue", "They, or you on another device, carry on from here."],
} as const;

export type Kind = keyof typeof LINKS;

export const mark = ({ summary, practice }: GameEntry) =>
  summary.branch ? ", a branch" : practice ? ", practice" : "";

function kindsOf({ summary }: GameEntry, { result, lost }: View): Kind[] {
  if (!result) return ["continue", "watch"];
  if (summary.branch) return ["watch"];
  const own = ["challenge", "watch", result.plea && "rescue", lost?.rescue && "answer"] as const;
  return own.filter((kind) => kind !== "" && typeof kind === "string");
}

/** Plain lines, with no mark that a chat program would read as formatting, and no spoiler. */
function message(entry: GameEntry, { result, day, seed, lost }: View, kind: Kind): string {
  if (!result) return "";
  const { packName, difficultyName } = entry.summary;
  const head = day ? `Understory, daily ${day}: ${packName}` : `Understory: ${packName}, ${seed}`;
  if (kind === "rescue") return `Understory: ${packName}\n${result.plea}`;
  const level = day ? "" : `, ${difficultyName}`;
  const news = kind === "answer" ? lost?.fate : "";
  const lines = [head + level + mark(entry), news, result.profile, result.brag];
  return lines.filter(Boolean).join("\n");
}

export async function share(pack: PackInfo, entry: GameEntry, view: View, first?: Kind) {
  const { save: text } = entry;
  const links = new Map<Kind, string>();
  for (const kind of kindsOf(entry, view)) links.set(kind, await ask("game.link", { text, kind }));
  let chosen = first ?? [...links.keys()][0] ?? "watch";
  let note = "";
  const write = (event: Event) =>
    attempt(async () => {
      note = typed(event);
      links.set("rescue", await ask("game.link", { text, kind: "rescue", note }));
    });
  const noteBox = () =>
    html`<label
      >The last line in your notebook, if you like
      <input maxlength=${view.result?.mostNote ?? 0} .value=${note} @input=${write} />
    </label>`;
  const needsPack = !isShipped(pack);
  const parcel = needsPack && (await ask("links.enclose", { id: pack.id, edition: pack.edition }));
  let enclosed = !isOnSite(pack);
  const enclosing = () =>
    parcel
      ? toggle("Put the pack in the link, for one who lacks it", enclosed, (on) => (enclosed = on))
      : html`<p>
          They will need this pack, which is too large for a link. A save file carries it.
        </p>`;
  const link = () => links.get(chosen) + (parcel && enclosed ? `&${parcel.slice(1)}` : "");
  const save = async () =>
    download(
      `understory-${view.seed}.json`,
      needsPack ? await ask("game.carrying", { text }) : text,
    );
  const picture = view.result ? postcard(pack, entry, view) : () => nothing;
  const kinds = [...links.keys()].map((kind): [Kind, string] => [kind, LINKS[kind][0]]);
  openDialog(
    "Share",
    () =>
      html` ${oneOf("Kind of link", kinds, chosen, (kind) => (chosen = kind))}
        <p>${LINKS[chosen][1]}</p>
        ${needsPack ? enclosing() : nothing} ${chosen === "rescue" ? noteBox() : nothing}
        ${sharing(link(), message(entry, view, chosen))} ${picture()}
        <button class="plain" @click=${() => attempt(save)}>Download as a save file</button>`,
  );
}

function postcard(pack: PackInfo, entry: GameEntry, view: View) {
  let made: { address: string; file: File } | undefined;
  const make = async () => {
    const canvas = await drawPostcard(pack, view, entry.summary.difficultyName + mark(entry));
    const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    const file = new File(blob ? [blob] : [], `understory-${view.seed}.png`, { type: "image/png" });
    made = { address: canvas.toDataURL("image/jpeg"), file };
    redraw();
  };
  make().catch(fail);
  return () => {
    const file = made?.file;
    return html`<img
        class="postcard"
        src=${made?.address ?? nothing}
        alt="A picture of this game"
      />
      <p class="row">
        <button aria-disabled=${!file} @click=${() => file && download(file.name, file, file.type)}>
          Save the picture
        </button>
        ${file ? shareFile("Share the picture…", file) : nothing}
      </p>`;
  };
}
