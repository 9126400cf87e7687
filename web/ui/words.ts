/** Small turns of phrase. */
import type { Words } from "../engine/types.ts";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const one = (noun: string) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

export const counted = (count: number, single: string, many = `${single}s`) =>
  `${count} ${count === 1 ? single : many}`;

export const points = (count: number, words: Words) => counted(count, words.point, words.points);

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const dated = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export const byline = ({ author }: { author: string }) => (author ? `By ${author}.` : "");
