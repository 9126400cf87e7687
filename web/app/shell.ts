/** Draws the present screen, with the notices and the dialog around it. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import { python } from "../core/bridge.ts";
import { frame } from "../site.ts";
import { keyed } from "./keyed.ts";

export interface Screen {
  title: string;
  draw(): TemplateResult;
}

export interface Notice {
  text: string;
  /** An alert is a failure that the player must know of. */
  alert?: boolean;
  /** Stays when the screen changes. */
  lasting?: boolean;
  actions?: TemplateResult;
}

const root = document.body.appendChild(document.createElement("div"));
const notices = new Map<string, Notice>();
let screen: Screen | undefined;
let dialog: Screen | undefined;
let spoken = "";
let working = 0;

export const isBusy = () => working > 0;

export function show(next: Screen): void {
  const first = !screen;
  const same = next === screen;
  screen = next;
  document.title = next.title ? `${next.title} · Understory` : "Understory";
  redraw();
  if (same) return;
  closeDialog();
  scrollTo(0, 0);
  if (!first) refocus();
}

export function redraw(): void {
  const focused = root.contains(document.activeElement);
  render(
    html`
      <section class="notices" aria-label="Notices">
        ${[...notices].map(([id, each]) => notice(id, each))}
      </section>
      <main aria-busy="false">${keyed(screen, screen?.draw())}</main>
      <dialog aria-labelledby="dialog-title" @close=${closeDialog} @click=${closeFromOutside}>
        ${dialog ? keyed(dialog, dialogBody(dialog)) : nothing}
      </dialog>
      <p class="unseen" role="status">${spoken}</p>
    `,
    root,
  );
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

/** Run something that the player asked for. If it fails, they are told why. */
export async function attempt(task: () => Promise<unknown>): Promise<void> {
  working += 1;
  root.querySelector("main")?.setAttribute("aria-busy", "true");
  notices.delete("failure");
  try {
    await task();
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    if (python.state !== "error") notices.set("failure", { text, alert: true });
  } finally {
    working -= 1;
    redraw();
    root.querySelector("main")?.setAttribute("aria-busy", String(isBusy()));
  }
}

export function openDialog(title: string, draw: () => TemplateResult): void {
  dialog = { title, draw };
  notices.delete("failure");
  redraw();
  const element = root.querySelector("dialog");
  if (!element?.open) element?.showModal();
  refocus();
}

export function closeDialog(): void {
  if (!dialog) return;
  dialog = undefined;
  root.querySelector("dialog")?.close();
  redraw();
}

function closeFromOutside({ target, currentTarget }: Event): void {
  if (target === currentTarget) closeDialog();
}

function dialogBody({ title, draw }: Screen): TemplateResult {
  const failure = notices.get("failure");
  return html`<div class="sheet">
    <header>
      <h2 id="dialog-title">${title}</h2>
      <button class="plain close" aria-label="Close" @click=${closeDialog}>×</button>
    </header>
    ${failure ? html`<p class="notice alert" role="alert">${failure.text}</p>` : nothing} ${draw()}
  </div>`;
}

function notice(id: string, { text, alert, actions }: Notice) {
  if (dialog && id === "failure") return nothing;
  return keyed(
    text,
    html`<div class="notice ${alert ? "alert" : ""}" role=${alert ? "alert" : "status"}>
      <p>${text}</p>
      ${actions}
      <button class="plain close" aria-label="Dismiss" @click=${() => dismiss(id)}>×</button>
    </div>`,
  );
}
