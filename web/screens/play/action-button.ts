import { html, nothing } from "lit-html";
import type { Button } from "../../engine/types.ts";
import { tags } from "../../ui/tags.ts";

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

export const exitButton = ({ action, label, tags: stakes }: Button, act: Act, kind = "") =>
  actionButton(action, act, html`${label} ${stakes.length ? tags(stakes) : nothing}`, kind);
