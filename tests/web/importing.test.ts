import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browser, game, PREFIX, savesIn } from "./browser.ts";

const exported = async (tab) => tab.exportAll(await tab.allSketches());
const edited = (text, changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const sketch = (game, note, more = {}) => ({
  game,
  pack: "forest",
  card: "a",
  note,
  strokes: [],
  updated: 0,
  replaces: [],
  ...more,
});
const notes = async (tab) => (await tab.allSketches()).map(({ game, note }) => [game, note]);

test.each([
  ["save", 2, "game:g0"],
  ["rival", 3, "rival:"],
  ["pack", 3, "pack:"],
])("a cut %s costs nothing else, and is carried on as it was", async (what, added, key) => {
  const text = readFileSync(`tests/inputs/export-with-a-cut-${what}.json`, "utf8");
  const [tab, next] = [await browser(), await browser()];
  expect(await tab.importAll(text)).toEqual({ added, further: 0, damaged: 1 });
  expect(await tab.importAll(text)).toEqual({ added: 0, further: 0, damaged: 1 });
  expect(tab.damagedKeys().map(tab.firstKey)).toEqual([key]);

  await next.importAll(await exported(tab));
  expect({ ...next.local }).toEqual({ ...tab.local });
});

test("no value in any part of an export keeps the rest out", async () => {
  const home = await browser();
  home.addGame(await game(2));
  const text = await exported(home);
  for (const part of ["tables", "packs", "found", "tried", "sketches", "damaged"]) {
    for (const odd of [7, [null], [["a", {}]], [["__proto__", 1]]]) {
      const tab = await browser();
      expect(await tab.importAll(edited(text, { [part]: odd }))).toMatchObject({
        added: 1,
        damaged: 1,
      });
    }
  }
});

test("a game whose pack is not here waits for it, and is not called damaged", async () => {
  const [home, away] = [await browser(), await browser()];
  const { save, summary } = await game(2);
  home.addGame({ save: save.replace(summary.edition, "0000000000"), summary });
  expect(await away.importAll(await exported(home))).toMatchObject({ added: 1, damaged: 0 });
});

test("a practice game that begins as the first did stays a game of its own", async () => {
  const [home, away] = [await browser(), await browser()];
  home.addGame(await game(5));
  home.addGame(await game(2));
  await away.importAll(await exported(home));
  expect(await away.importAll(await exported(home))).toMatchObject({ added: 0, further: 0 });
  expect(savesIn(away.games)).toEqual(savesIn(home.games));
});

test("if any of it does not fit, even a list of seeds, none of it is imported", async () => {
  const [home, away] = [await browser(), await browser()];
  home.addGame(await game(2));
  away.addGame(await game(1));
  const seeds = Array.from({ length: 500 }, (_, number) => `seed-${number}`);
  const text = edited(await exported(home), {
    tried: [["forest", seeds]],
    sketches: [sketch("a", "b")],
  });
  const before = { ...away.local };
  away.local.leave(1000);
  await expect(away.importAll(text)).rejects.toThrow("not enough storage");
  expect([{ ...away.local }, away.isAllSaved(), await notes(away)]).toEqual([before, true, []]);
});

test("settings that were chosen are taken, and those left as they come are not", async () => {
  const [home, away] = [await browser(), await browser()];
  home.changeSettings({ theme: "dark", hintsSeen: ["walk"] });
  away.changeSettings({ theme: "light", name: "Ada", hintsSeen: ["bid"] });
  await away.importAll(await exported(home));
  expect(away.settings()).toMatchObject({ theme: "dark", name: "Ada", hintsSeen: ["bid", "walk"] });
});

test("an edited note replaces its old text, which an old export does not bring back", async () => {
  const tab = await browser();
  const first = sketch("g", "first");
  const second = sketch("g", "second", { updated: 2, replaces: [tab.essence(first)] });
  for (const each of [first, second, first]) await tab.importAll(tab.exportAll([each]));
  expect(await notes(tab)).toEqual([["g", "second"]]);
});

test("of a note changed in two places, the newer is in the journal and the older is kept once", async () => {
  const tab = await browser();
  const [older, newer] = [
    sketch("g", "older", { updated: 1 }),
    sketch("g", "newer", { updated: 2 }),
  ];
  for (const each of [older, newer, older, newer]) await tab.importAll(tab.exportAll([each]));
  expect((await notes(tab)).sort()).toEqual([
    ["g", "newer"],
    [`g.${tab.essence(older)}`, "older"],
  ]);
});

test("notes follow their game to the id that it has here", async () => {
  const [home, away] = [await browser(), await browser()];
  const [there, here] = [home.addGame(await game(4)), away.addGame(await game(2))];
  await away.importAll(home.exportAll([sketch(there, "Iron")]));
  expect(await notes(away)).toEqual([[here, "Iron"]]);
  expect(away.local[`${PREFIX}game:${there}`]).toBeUndefined();
});
