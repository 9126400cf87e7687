import { html, nothing } from "lit-html";
import type { Button } from "../../engine/types.ts";
import { tags } from "../../ui/tags.ts";

export type Act = (action: string) => void;

export const actionButton = (action: string, act: Act, label: unknown, kind = "") =>
  html`<button class=${kind} data-action=${action} @click=${() => act(action)}>${label}</button>`;

export const exitButton = ({ action, label, tags: stakes }: Button, act: Act, kind = "") =>
  actionButton(action, act, html`${label} ${stakes.length ? tags(stakes) : nothing}`, kind);
