/** The address's fragment says which screen is shown. */
import { frame } from "../site.ts";

export const fragment = (parts: Record<string, string>) => `#${new URLSearchParams(parts)}`;

/** For a screen that is only looked into, and then leads back to this one. */
export const andBack = (screen: string) => fragment({ [screen]: "", back: location.hash.slice(1) });

/** Go to a screen. An embed adds nothing to its host's history. */
export function go(to: string, replace = frame.inside): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Give the present screen another address, which a reload will use. */
export function rename(to: string): void {
  history.replaceState(null, "", to);
}

export function followOwnLinks(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.getAttribute("href") ?? "#");
  });
}
