/** The author's drafts, the ways to begin one, and the packs that are on the title screen. */
import { html } from "lit-html";
import { askApart } from "../../engine/apart.ts";
import { Ruled } from "../../engine/bridge.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { PackInfo, Papers } from "../../engine/types.ts";
import { takeDrops } from "../../features/dropping.ts";
import { openFiles } from "../../features/opening.ts";
import { chosenFiles } from "../../shell/files.ts";
import { encoded, type Given, isPack, withPaths } from "../../shell/given-files.ts";
import { fragment, go } from "../../shell/navigation.ts";
import type { Screen, Visit } from "../../shell/screen.ts";
import { attempt, closeDialog, notify, openDialog, redraw } from "../../shell/shell.ts";
import { site } from "../../site.ts";
import { allDrafts, deleteDraft, keepDraft, newDraft } from "../../store/drafts.ts";
import { hear } from "../../store/news.ts";
import { addressOf, ownPacks, packSource, withdrawPack } from "../../store/packs.ts";
import { confirm } from "../../ui/confirm.ts";
import { submitted } from "../../ui/form.ts";
import { page, shelved } from "../../ui/page.ts";
import { byline, dated } from "../../ui/words.ts";
import { slug, unused } from "./ids.ts";
import { christened, papersOf, starters, tidied } from "./starting.ts";
import { headOf } from "./toml/files.ts";

interface Start {
  name: string;
  blurb: string;
  papers(): Promise<Papers>;
}

const MOST_NAMED = 12;

export async function open({ signal }: Visit): Promise<Screen> {
  const headed = async () =>
    (await allDrafts()).map((draft) => ({ ...draft, head: headOf(draft.texts) }));
  let drafts = await headed();
  const refresh = async () => {
    drafts = await headed();
    redraw();
  };
  const starts: Start[] = [
    ...(await starters()).map((texts) => ({
      ...headOf(texts),
      papers: async () => ({ texts, pictures: {} }),
    })),
    ...site.packs
      .filter(({ offered }) => offered)
      .map((pack) => ({ ...pack, papers: () => papersOfPack(pack) })),
  ];
  for (const news of ["drafts", "elsewhere", "imported"] as const) hear(news, refresh, signal);
  takeDrops((given) => (isPack(given) ? openGiven(given) : openFiles(given)), signal);

  const choose = (event: Event) => attempt(() => openGiven(withPaths(chosenFiles(event))));
  const draftRow = ({ id, updated, head }: (typeof drafts)[number]) =>
    html`<li>
      <div>
        <a href=${fragment({ workshop: id })}>${head.name}</a
        ><small>${head.id} · ${dated(updated)}</small>
      </div>
      ${removing("Delete", head.name, "This is the only copy, unless you have downloaded or exported it.", () => deleteDraft(id).then(refresh))}
    </li>`;
  const packRow = (info: PackInfo, draft?: string) => {
    const edit = async () => {
      const own = drafts.find(({ id }) => id === draft);
      if (own) go(fragment({ workshop: own.id }));
      else await begin(await papersOfPack(info));
    };
    return html`<li>
      <div>
        <a href=${fragment(addressOf(info))}>${info.name}</a
        ><small>${info.blurb} ${byline(info)}</small>
      </div>
      <button class="plain" aria-label="Edit ${info.name}" @click=${() => attempt(edit)}>
        Edit
      </button>
      ${removing("Remove", info.name, "It leaves your title screen. Your saved games of it stay.", () => withdrawPack(info.id))}
    </li>`;
  };
  const draw = () => {
    const offered = ownPacks
      .all()
      .flatMap(([, own]) => (own.offered ? [packRow(own.info, own.draft)] : []));
    const taken = [
      ...site.packs,
      ...ownPacks.all().map(([, own]) => own.info),
      ...drafts.map(({ head }) => head),
    ].map(({ id }) => id);
    return html`<p>
        Write an expedition of your own: your places, your finds, your name for X. Test it here, and
        hand it to a friend as a file, a link or a website.
      </p>
      ${shelved("In the workshop", drafts.map(draftRow))}
      <h2>Start a new one from</h2>
      <div class="starts">
        ${starts.map((start, index) => html`<button class=${index ? "" : "suggested"} @click=${() => askName(start, taken)}><b>${start.name}</b><small>${index ? start.blurb : "The smallest, and the best to begin with."}</small></button>`)}
      </div>
      <div class="drop">
        <p>Or drop a folder, a zip or a TOML file here.</p>
        <p class="row">
          <label class="button"
            >Choose files<input class="unseen" type="file" multiple @change=${choose}
          /></label>
          <label class="button"
            >Choose a folder<input class="unseen" type="file" webkitdirectory @change=${choose}
          /></label>
        </p>
      </div>
      ${shelved("On your title screen", offered)}`;
  };
  return { title: "Your own packs", draw: () => page("Your own packs", draw()) };
}

function removing(verb: string, what: string, text: string, remove: () => unknown) {
  const ask = () => confirm({ title: `${verb} ${what}?`, text, yes: `${verb} it` }, remove);
  return html`<button class="plain" aria-label="${verb} ${what}" @click=${ask}>${verb}</button>`;
}

const papersOfPack = async (pack: PackInfo) => papersOf((await packSource(pack)) ?? "{}");

async function begin(papers: Papers): Promise<void> {
  go(fragment({ workshop: (await keepDraft(newDraft(papers))).id }));
}

function askName(start: Start, taken: string[]): void {
  const make = submitted(async (fields) => {
    const [name = "", author = ""] = ["name", "author"].map((key) =>
      String(fields.get(key)).trim(),
    );
    closeDialog();
    const id = unused(slug(name) || "my-pack", taken);
    await begin(christened(await start.papers(), { id, name: name || "Untitled", author }));
  });
  openDialog(
    `Start from ${start.name}`,
    () =>
      html`<form class="stack" @submit=${make}>
        <label
          >What is yours called? <input name="name" required maxlength="60" data-focus
        /></label>
        <label>Your name, as its author <input name="author" maxlength="60" /></label>
        <button class="primary">Start</button>
      </form>`,
  );
}

async function openGiven(given: Given): Promise<void> {
  if (!given.length) return;
  const { skipped, ...papers } = await askApart("workshop.unpack", {
    files: await encoded(given),
  }).catch((error) => {
    const faults = error instanceof Ruled ? error.faults : [];
    throw faults.length
      ? new Refusal(faults.map(({ where, message }) => `${where} ${message}`.trim()).join("\n"))
      : error;
  });
  await begin(tidied(papers));
  if (!skipped.length) return;
  const names =
    skipped.slice(0, MOST_NAMED).join(", ") +
    (skipped.length > MOST_NAMED ? `, and ${skipped.length - MOST_NAMED} more` : "");
  notify("news", {
    text: `Left out: ${names}. Only pictures, and files whose names end in .toml, are part of a pack.`,
    alert: true,
  });
}
