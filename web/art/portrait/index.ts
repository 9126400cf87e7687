/** The surveyor, from the chest up. */

export interface Sitter {
  /** Sets the face. */
  seed: string;
  /** The background's word. */
  dress: string;
  /** Of each mutation in the order taken: its word, or "" if it has none, and its id. */
  traits: { word: string; id: string }[];
  /** From 1 to 6. */
  x: number;
}

/** The inner markup of a plate, for the viewBox "0 0 300 400". */
export function drawPortrait(_: Sitter): string {
  return "";
}
