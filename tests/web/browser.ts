/** Tabs of one stand-in browser, each with the page's real store and the real Python behind it. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { IDBFactory } from "fake-indexeddb";
import { afterAll, vi } from "vitest";

const BRIDGE = `
import sys
from shx_core.page.bridge import handle
for request in sys.stdin: print(handle(request), flush=True)`;

const python = spawn(process.env.PYTHON ?? "python", ["-X", "utf8", "-c", BRIDGE], {
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
afterAll(() => void python.stdin.end());

async function handle(request) {
  python.stdin.write(`${request}\n`);
  return (await answers.next()).value;
}

vi.doMock("../../web/engine/runtime.ts", () => ({ startPython: async () => handle }));
vi.doMock("../../web/engine/jobs.ts", () => ({ painted: async () => {} }));
vi.doMock("../../web/site.ts", () => ({ site: { saveKey: "t", packs: [] }, frame: {} }));

export const PREFIX = "understory:t:";

class Storage {
  #room = Infinity;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (this.#used() - (this[key]?.length ?? 0) + text.length > this.#room) throw new Error("Full");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  /** Leave room for so many more characters. */
  leave(room) {
    this.#room = this.#used() + room;
  }

  #used() {
    return Object.values(this).join("").length;
  }
}

const MODULES =
  "damaged deleted drafts exporting games importing keeper lists packs placing retry settings shelf sketches storage";

/** Its first tab, whose `tab()` opens another. */
export function browser() {
  const local = new Storage();
  const databases = new IDBFactory();
  const tab = async () => {
    vi.resetModules();
    Object.assign(globalThis, {
      window: { localStorage: local },
      indexedDB: databases,
      addEventListener() {},
    });
    const all = { local, tab };
    for (const name of MODULES.split(" "))
      Object.assign(all, await import(`../../web/store/${name}.ts`));
    await all.allSketches();
    await all.deletedGames();
    await all.allDrafts();
    return all;
  };
  return tab();
}

async function ask(op, details) {
  const { ok, error } = JSON.parse(await handle(JSON.stringify({ op, ...details })));
  if (error) throw new Error(error.message);
  return ok;
}

/** A game after so many actions, each the first on offer, or from `strayAt` on, the last. */
export async function game(actions, { seed = "moss", strayAt = Infinity } = {}) {
  const start = { id: "forest", edition: "c178404aef", seed, difficulty: "" };
  let played = await ask("game.begin", {
    ...start,
    outfit: { name: "", background: "", contract: "", talents: [] },
    past: JSON.stringify({ rescue: false, day: 0, twist: "" }),
  });
  for (let taken = 0; taken < actions; taken++) {
    const { moves, options, challenge } = played.view;
    const offered = (challenge?.bids ?? [...moves, ...options]).filter(({ action }) => action);
    const { action } = offered.at(taken < strayAt ? 0 : -1);
    played = await ask("game.act", { text: played.save, action });
  }
  return { save: played.save, summary: played.summary };
}

/** A table that these have joined, with so many of them undone. */
export async function table(names, undone = 0) {
  await ask("table.open", { text: null });
  let sat = await ask("table.make", { moves: names.map((name) => ["add", { name }]) });
  for (let step = 0; step < undone; step++) {
    sat = await ask("table.retrace", { forward: false, real_dice: false });
  }
  return { save: sat.save, summary: sat.summary, updated: 1 };
}

export const savesIn = (shelf) =>
  shelf
    .all()
    .map(([, { save }]) => save)
    .sort();
