/** Failures that come with words for the player. Any other error is a fault of ours. */

export class Refusal extends Error {
  /** For whoever is asked to help. It is shown folded away. */
  readonly detail: string;

  constructor(message: string, cause?: unknown) {
    super(message, { cause });
    this.detail = cause === undefined ? "" : describe(cause);
  }
}

/** The site is at fault, or the way to it. Nothing of the player's is. */
export class Unfetched extends Refusal {
  constructor(cause?: unknown) {
    super(
      "Part of the game did not arrive whole. Check your connection and retry. If it keeps happening, tell whoever runs this site.",
      cause,
    );
  }
}

export function describe(error: unknown): string {
  if (error instanceof Error || typeof error !== "object") return String(error);
  return JSON.stringify(error, ["name", "message", "status", "errno"]);
}
