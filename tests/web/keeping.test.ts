import { expect, test } from "vitest";
import { browser, game, PREFIX, savesIn, table } from "./browser.ts";

async function twoTabs(played) {
  const first = await browser();
  const id = first.addGame(played);
  const second = await first.tab();
  const keepers = [first, second].map((tab) => new tab.Keeper(tab.GAMES, id, tab.games.get(id)));
  return [first, second, ...keepers];
}

test("what did not fit is written once there is room, and another game's save does not hide it", async () => {
  const [tab, , keeper] = await twoTabs(await game(1));
  const old = tab.addGame(await game(3, { seed: "old" }));
  const later = await game(6);
  tab.local.leave(0);
  keeper.put(later);
  tab.games.put(old, tab.games.get(old));
  await tab.retry();
  expect([keeper.isSaved, tab.isAllSaved(), tab.hasUnsavedWork()]).toEqual([false, false, true]);

  await tab.deleteGame(old);
  await tab.retry();
  expect([keeper.isSaved, tab.isAllSaved()]).toEqual([true, true]);
  expect(savesIn((await tab.tab()).games)).toEqual([later.save]);
});

test("a late write does not go over what another tab has saved meanwhile", async () => {
  const [first, second, ours, theirs] = await twoTabs(await game(0));
  const [mine, other] = [await game(3), await game(3, { strayAt: 0 })];
  first.local.leave(0);
  ours.put(mine);
  first.found.extend("forest", ["mine"]);
  first.local.leave(Infinity);
  theirs.put(other);
  second.found.extend("forest", ["other"]);

  const [, news] = await Promise.all([first.retry(), ours.catchUp()]);
  expect([news, ours.entry.save]).toEqual(["parted", mine.save]);
  expect(savesIn(second.games)).toEqual([mine.save, other.save].sort());
  expect(second.found.of("forest")).toEqual(["other", "mine"]);
});

test("the tab that is behind follows, and one that is ahead is not set back", async () => {
  const [, second, ours, theirs] = await twoTabs(await game(1));
  const later = await game(3);
  theirs.put(later);
  expect([await ours.catchUp(), ours.entry.save]).toEqual(["followed", later.save]);
  theirs.put(await game(2));
  expect(await ours.catchUp()).toBeUndefined();
  expect(savesIn(second.games)).toEqual([later.save]);
});

test("a game deleted in another tab is told of once, and saved again if it is played on", async () => {
  const [, second, ours] = await twoTabs(await game(1));
  await second.deleteGame(ours.id);
  expect([await ours.catchUp(), await ours.catchUp()]).toEqual(["deleted", undefined]);
  ours.put(await game(2));
  expect(second.games.ids()).toEqual([ours.id]);
});

test("an undo at a table in another tab is followed", async () => {
  const tab = await browser();
  const { id, entry } = await tab.adopt(tab.TABLES, await table(["Ada"]));
  const keeper = new tab.Keeper(tab.TABLES, id, entry);
  for (const next of [await table(["Ada"], 1), await table(["Bo"])]) {
    tab.tables.put(id, next);
    expect([await keeper.catchUp(), keeper.entry.save]).toEqual(["followed", next.save]);
  }
});

test.each(['["a', '{"version":99,"ids":[]}'])(
  "a list that cannot be read is set aside, and made again from the games: %s",
  async (text) => {
    const [tab, played] = [await browser(), await game(8)];
    tab.addGame(played);
    tab.local[`${PREFIX}found:forest`] = text;
    tab.remember({ pack: "forest", seed: "fern", finds: ["new"] });
    expect(tab.damagedKeys().map(tab.read)).toEqual([text]);
    expect(tab.found.of("forest")).toEqual([...played.summary.finds, "new"]);
  },
);

test("every entry is written with its version", async () => {
  const tab = await browser();
  tab.addGame(await game(8));
  await tab.adopt(tab.TABLES, await table(["Ada"]));
  tab.changeSettings({ name: "Ada" });
  const versions = Object.values(tab.local).map((text) => JSON.parse(text).version);
  expect(versions).toEqual([2, 2, 2, 2, 2]);
});
