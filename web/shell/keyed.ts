import { repeat } from "lit-html/directives/repeat.js";

/**
 * Draws `content` in new elements whenever `key` changes. lit-html's own `keyed` does that too, but
 * holds on to every old element that had a `ref` or an `until` inside it.
 */
export const keyed = (key: unknown, content: unknown) =>
  repeat(
    [key],
    () => key,
    () => content,
  );
