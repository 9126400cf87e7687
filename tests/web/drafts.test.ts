import { IDBObjectStore } from "fake-indexeddb";
import { expect, test, vi } from "vitest";
import { browser } from "./browser.ts";

const papers = (text) => ({ texts: { "pack.toml": text }, pictures: {} });
const textsIn = async (tab) =>
  (await tab.allDrafts()).map(({ texts }) => texts["pack.toml"]).sort();

test("two tabs that write one draft apart keep both", async () => {
  const one = await browser();
  const [two, first] = [await one.tab(), await one.keepDraft(one.newDraft(papers("a")))];
  const ours = await one.keepDraft(one.edited(first, papers("b")));
  const theirs = await two.keepDraft(two.edited(first, papers("c")));
  expect([ours.id === first.id, theirs.id === first.id]).toEqual([true, false]);
  await two.keepDraft(two.edited(ours, papers("d")));
  expect(await textsIn(one)).toEqual(["c", "d"]);
});

test("an export brings a draft on, never back, and only once", async () => {
  const [here, there] = [await browser(), await browser()];
  const first = here.newDraft(papers("a"));
  const exports = [first, here.edited(first, papers("b"))].map((draft) =>
    here.exportAll([], [draft]),
  );
  for (const text of [...exports, ...exports, exports[0]]) await there.importAll(text);
  expect(await textsIn(there)).toEqual(["b"]);

  const apart = there.exportAll([], [there.edited(first, papers("c"))]);
  for (const text of [apart, apart]) await there.importAll(text);
  expect(await textsIn(there)).toEqual(["b", "c"]);
});

test("a draft that storage will not take is held, and saved when there is room", async () => {
  const tab = await browser();
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await tab.keepDraft(tab.newDraft(papers("a")));
  expect([tab.hasUnsavedWork(), await textsIn(tab)]).toEqual([true, ["a"]]);
  full.mockRestore();
  await tab.retry();
  expect([tab.hasUnsavedWork(), await textsIn(await tab.tab())]).toEqual([false, ["a"]]);
});
