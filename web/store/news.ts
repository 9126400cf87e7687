/** What the store has to tell the rest of the page. */

/**
 * - `saving`: what is unsaved, or the room for it, has changed.
 * - `elsewhere`: another tab has changed storage.
 * - `imported`: this tab has merged an export.
 * - `drafts`: another tab has changed one.
 * - `damage`: something that could not be read has been set aside.
 */
type News = "saving" | "elsewhere" | "imported" | "drafts" | "damage";

const target = new EventTarget();

/** Once the present change is complete. */
export const tell = (news: News) => queueMicrotask(() => target.dispatchEvent(new Event(news)));

export const hear = (news: News, listener: () => void, signal?: AbortSignal) =>
  target.addEventListener(news, listener, { signal });
