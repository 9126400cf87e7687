/** Ids for what an author adds. */

/** An id that begins with this follows the name, until its author changes it. */
export const UNNAMED = "new-";

export const slug = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]|^(?:the|an?) /gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 34)
    .replace(/^-|-$/g, "");

export function unused(id: string, taken: Iterable<unknown>): string {
  const known = new Set(taken);
  let fresh = id;
  for (let number = 2; known.has(fresh); number++) fresh = `${id}-${number}`;
  return fresh;
}
