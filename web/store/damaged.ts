/** Text that would not open. It is kept as it is, under the key that it had. */
import { digest } from "ohash";
import { keys, write } from "./storage.ts";

const ASIDE = "damaged:";

/** The same text is kept once. */
export const setAside = (key: string, text: string) =>
  write(`${ASIDE}${digest(text).slice(0, 8)}:${key}`, text);

export const asideKeys = () => keys(ASIDE);

/** The key that a damaged entry was written under. */
export const firstKey = (key: string) => key.replace(/^damaged:[^:]*:/, "");
