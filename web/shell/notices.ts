/** What the player is told at the top of the page, or of a dialog. */
import { html, nothing, type TemplateResult } from "lit-html";
import { reloadAfresh } from "../engine/fetching.ts";
import { describe, Refusal, Unfetched } from "../engine/refusal.ts";
import { keyed } from "./keyed.ts";

export interface Notice {
  text: string;
  /** An alert is a failure that the player must know of. */
  alert?: boolean;
  /** Stays when the screen changes. */
  lasting?: boolean;
  /** Cannot be dismissed. */
  pinned?: boolean;
  detail?: string;
  actions?: TemplateResult;
}

export const retryButton = html`<button @click=${reloadAfresh}>Retry</button>`;

export function failure(error: unknown): Notice {
  if (error instanceof Refusal) {
    const actions = error instanceof Unfetched ? retryButton : undefined;
    return { text: error.message, detail: error.detail, alert: true, actions };
  }
  return {
    text: "Something went wrong in the game itself. What was saved is safe. Reload to carry on.",
    detail: describe(error),
    alert: true,
    actions: html`<button @click=${() => location.reload()}>Reload</button>`,
  };
}

export function drawNotice(notice: Notice, dismiss: () => void) {
  const { text, alert, lasting, pinned, detail, actions } = notice;
  return keyed(
    text,
    html`<div
      class="notice ${alert ? "alert" : ""} ${lasting ? "" : "passing"}"
      role=${alert ? "alert" : "status"}
    >
      <p>${text}</p>
      ${actions ? html`<div class="row">${actions}</div>` : nothing}
      ${pinned ? nothing : html`<button class="plain close" aria-label="Dismiss" @click=${dismiss}>×</button>`}
      ${
        detail
          ? html`<details>
              <summary>Details</summary>
              <pre>${detail}</pre>
            </details>`
          : nothing
      }
    </div>`,
  );
}
