import { html } from "lit-html";

export type Act = (action: string) => void;

/** The second half of a double click would land on whatever came next, so it is not taken. */
export const actionButton = (action: string, act: Act, label: unknown, kind = "") =>
  html`<button
    class=${kind}
    data-action=${action}
    @click=${({ detail }: MouseEvent) => detail < 2 && act(action)}
  >
    ${label}
  </button>`;
