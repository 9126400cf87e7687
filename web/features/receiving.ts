/** A pack that has come from outside. The reader is told whose it is, and asked once. */
import { html, nothing } from "lit-html";
import { ask, Ruled } from "../engine/bridge.ts";
import { Refusal } from "../engine/refusal.ts";
import type { PackInfo, Parcel } from "../engine/types.ts";
import { go } from "../shell/navigation.ts";
import { attempt, closeDialog, dismiss, notify, openDialog } from "../shell/shell.ts";
import {
  isOnSite,
  keepPack,
  offeredOwn,
  offeredPacks,
  offerPack,
  ownPacks,
  packKey,
  restoreWording,
} from "../store/packs.ts";
import { byline, counted } from "../ui/words.ts";

/** The pack on the title screen that this one would take the place of. */
export const displacedBy = (info: PackInfo) =>
  offeredOwn(info.id)?.info ?? offeredPacks().find((each) => packKey(each) === packKey(info));

export const isOffered = ({ info, source }: Parcel) => offeredOwn(info.id)?.source === source;

export async function putOnTitle({ info, source }: Parcel, draft?: string): Promise<void> {
  offerPack(info, source, draft);
  await restoreWording(info);
  dismiss("pack");
}

/** `answered` is told whether it was wanted. */
export function invitation(parcel: Parcel, answered: (yes: boolean) => unknown) {
  const { info, skipped } = parcel;
  const other = displacedBy(info);
  const answer = (yes: boolean) => () => attempt(async () => answered(yes));
  return html`<p class="subtitle"><bdi>${byline(info) || "Its author is not named."}</bdi></p>
    <p>${info.blurb}</p>
    <p class="aside">
      This is an expedition that someone has written. It is only words, numbers and pictures, and
      stays in this browser.
    </p>
    ${skipped.length ? html`<p class="callout">These are no part of it: ${skipped.join(", ")}.</p>` : nothing}
    ${other ? html`<p class="callout">It has the same id as <b>${other.name}</b>, and takes its place on your title screen. Your saved games stay.</p>` : nothing}
    <p class="row">
      <button class="primary" @click=${answer(true)}>
        ${other ? "Replace it" : "Put it on my title screen"}
      </button>
      <button @click=${answer(false)}>${other ? "Keep the one I have" : "No, thank you"}</button>
    </p>`;
}

/** In a dialog. `then` follows a yes. */
export function invite(parcel: Parcel, then: () => unknown, draft?: string): void {
  const answered = async (yes: boolean) => {
    closeDialog();
    if (yes) await putOnTitle(parcel, draft).then(then);
  };
  openDialog(parcel.info.name, () => invitation(parcel, answered));
}

export async function receiveFiles(files: Record<string, string>): Promise<void> {
  const parcel = await ask("workshop.receive", { files }).catch(refuseFaulty);
  const show = () => {
    go("#");
    notify("news", { text: `${parcel.info.name} is on your title screen.` });
  };
  if (isOffered(parcel)) show();
  else invite(parcel, show);
}

function refuseFaulty(error: unknown): never {
  const [first] = error instanceof Ruled ? error.faults : [];
  if (!first) throw error;
  const count = counted((error as Ruled).faults.length, "fault");
  throw new Refusal(
    `This pack has ${count}. To mend it, open it under Your own packs.\n${first.where} ${first.message}`,
  );
}

/** With a game of it, which opens whatever the answer. */
export async function receiveWithGame(info: PackInfo, source: string | null): Promise<void> {
  const isNew = !isOnSite(info) && !ownPacks.get(packKey(info));
  await keepPack(info, source);
  if (!isNew || !source) return;
  const parcel = { info, source, skipped: [] };
  const keep = () =>
    displacedBy(info) ? invite(parcel, () => {}) : attempt(() => putOnTitle(parcel));
  notify("pack", {
    text: `This is a game of ${info.name}. ${byline(info)}`,
    lasting: true,
    actions: html`<button @click=${keep}>Put it on my title screen</button>`,
  });
}
