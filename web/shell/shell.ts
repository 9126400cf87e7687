/** Draws the present screen, with the notices and the dialog around it. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import { frame, gameName } from "../site.ts";
import { keyed } from "./keyed.ts";
import { drawNotice, failure, type Notice } from "./notices.ts";
import type { Screen } from "./screen.ts";
import { despiteTranslation } from "./translation.ts";

const root = document.body.appendChild(document.createElement("div"));
const drawing = despiteTranslation(root);
const notices = new Map<string, Notice>();
let screen: Screen | undefined;
let dialog: Screen | undefined;
/** Whether a press began beside the dialog, and whether a form in it has been typed in. */
let pressedOutside = false;
let hasTyping = false;
let spoken = "";
let working = 0;

export const isBusy = () => working > 0;

export function show(next: Screen): void {
  const first = !screen;
  const same = next === screen;
  screen = next;
  document.title = next.title && next.title !== gameName ? `${next.title} · ${gameName}` : gameName;
  redraw();
  if (same) return;
  closeDialog();
  scrollTo(0, 0);
  if (!first) refocus();
}

export function redraw(): void {
  const focused = root.contains(document.activeElement);
  const page = html`
    <section class="notices" aria-label="Notices">
      ${[...notices].map(([id, each]) => notice(id, each))}
    </section>
    <main aria-busy="false">${keyed(screen, screen?.draw())}</main>
    <dialog
      aria-labelledby="dialog-title"
      @cancel=${keepTyping}
      @close=${closeDialog}
      @pointerdown=${press}
      @click=${closeFromOutside}
      @input=${noteTyping}
    >
      ${dialog ? keyed(dialog, dialogBody(dialog)) : nothing}
    </dialog>
    <p class="unseen" role="status">${spoken}</p>
  `;
  drawing(() => render(page, root));
  const now = document.activeElement;
  if (focused && (!root.contains(now) || now?.matches(":disabled"))) refocus();
}

/** Move the focus to where the screen says that it belongs. An embed never takes it from its host. */
export function refocus(): void {
  if (frame.inside && !document.hasFocus()) return;
  const within = root.querySelector("dialog[open]") ?? root.querySelector("main");
  const target = within?.querySelector("[data-focus]") ?? within?.querySelector("h1, h2");
  if (!(target instanceof HTMLElement)) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Tell a screen reader. */
export function announce(text: string): void {
  spoken = text === spoken ? `${text}\u00a0` : text;
}

export function notify(id: string, what: Notice): void {
  notices.set(id, what);
  redraw();
}

export function dismiss(id: string): void {
  if (notices.delete(id)) redraw();
}

export function dismissPassing(): void {
  for (const [id, { lasting }] of notices) if (!lasting) notices.delete(id);
}

/** Tell the player why, unless a lasting notice already does. Older good news goes. */
export function fail(error: unknown): void {
  const told = failure(error);
  if ([...notices.values()].some(({ text, lasting }) => lasting && text.endsWith(told.text)))
    return;
  notices.delete("news");
  notify("failure", told);
}

/** Run something that the player asked for. If it fails, they are told why. */
export async function attempt(task: () => Promise<unknown>): Promise<void> {
  working += 1;
  root.querySelector("main")?.setAttribute("aria-busy", "true");
  notices.delete("failure");
  try {
    await task();
  } catch (error) {
    fail(error);
  } finally {
    working -= 1;
    redraw();
    root.querySelector("main")?.setAttribute("aria-busy", String(isBusy()));
  }
}

export function openDialog(title: string, draw: () => TemplateResult): void {
  [dialog, hasTyping] = [{ title, draw }, false];
  notices.delete("failure");
  redraw();
  const element = root.querySelector("dialog");
  if (!element?.open) element?.showModal();
  refocus();
}

export function closeDialog(): void {
  if (!dialog) return;
  dialog = undefined;
  notices.delete("failure");
  root.querySelector("dialog")?.close();
  redraw();
}

function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

function press(event: MouseEvent): void {
  pressedOutside = isOutside(event);
}

function noteTyping({ target }: Event): void {
  hasTyping ||= Boolean((target as Element).closest("form"));
}

/** A selection that only ends outside does not close it. */
function closeFromOutside(event: MouseEvent): void {
  if (pressedOutside && isOutside(event) && !hasTyping) closeDialog();
}

/** The first try at closing over unsaved typing is refused, with a word on why. */
function keepTyping(event: Event): boolean {
  if (!hasTyping) return false;
  hasTyping = false;
  event.preventDefault();
  notify("failure", { text: "What you typed is not saved. Close again to lose it.", alert: true });
  return true;
}

function dialogBody({ title, draw }: Screen): TemplateResult {
  const failed = notices.get("failure");
  return html`<div class="sheet">
    <header>
      <h2 id="dialog-title">${title}</h2>
      <button
        class="plain close"
        aria-label="Close"
        @click=${(event: Event) => keepTyping(event) || closeDialog()}
      >
        ×
      </button>
    </header>
    ${failed ? drawNotice(failed, () => dismiss("failure")) : nothing} ${draw()}
  </div>`;
}

const notice = (id: string, what: Notice) =>
  dialog && id === "failure" ? nothing : drawNotice(what, () => dismiss(id));
