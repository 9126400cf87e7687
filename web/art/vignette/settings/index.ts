/** What is drawn behind a vignette's subject, and in front of it. */

export interface Scene {
  /** A sign on the map. */
  glyph: string;
  weather: string[];
  /** From 1 at the edge to 8 at most. It is 0 at the gate. */
  ring: number;
  seed: string;
  /** Whether there is no subject, so that the place is the picture. */
  empty: boolean;
}

export function scenery(_: Scene): { behind: string; before: string } {
  return { behind: "", before: "" };
}
