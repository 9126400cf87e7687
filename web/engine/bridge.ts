/** Puts the page's questions to Python. */
import type { Handle } from "./parts.ts";
import { Refusal } from "./refusal.ts";
import { startPython } from "./runtime.ts";
import type { Fault, Operations, PackInfo } from "./types.ts";

export type PackRef = Pick<PackInfo, "id" | "edition">;

export type Supply = Operations["packs.add" | "packs.thaw"][0];

/** What the rules, or the reading of a save or a pack, refused. */
export class Ruled extends Refusal {
  faults: Fault[] = [];
  /** The pack that was needed, if that is the cause. */
  missing: PackRef | undefined;
}

export const python = {
  state: "loading" as "loading" | "ready" | "error",
  downloaded: 0,
  onProgress: () => {},
  /** Asked for any pack that Python turns out to need. */
  supply: async (_: PackRef): Promise<Supply | undefined> => undefined,
};

const OPENING: (keyof Operations)[] = ["game.open", "rehearsal.stage"];

let started: Promise<Handle> | undefined;

export function start(): Promise<Handle> {
  started ??= startPython((share) => {
    python.downloaded = share;
    python.onProgress();
  });
  return started;
}

/** Each question waits for that Python, and supplies any pack that it turns out to need. */
export function asking(ready: () => Promise<Handle>) {
  /** Python holds one game. One whose pack comes late must not take the place of a newer one. */
  let lastOpened: unknown;
  return async function ask<Op extends keyof Operations>(
    op: Op,
    details: Operations[Op][0],
  ): Promise<Operations[Op][1]> {
    const opens = OPENING.includes(op);
    if (opens) lastOpened = details;
    const handle = await ready();
    const request = JSON.stringify({ op, ...details });
    let answer = JSON.parse(await handle(request));
    const pack = answer.error?.missing && (await python.supply(answer.error.missing));
    if (pack) {
      await ask("source" in pack ? "packs.add" : "packs.thaw", pack);
      if (opens && lastOpened !== details) throw new Refusal("Another game has been opened.");
      answer = JSON.parse(await handle(request));
    }
    if (!answer.error) return answer.ok;
    throw Object.assign(new Ruled(answer.error.message), answer.error);
  };
}

export const ask = asking(start);
