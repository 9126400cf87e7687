import { expect, test } from "vitest";
import { browser, game, savesIn, table } from "./browser.ts";

const given = (tab, played) => tab.adopt(tab.GAMES, tab.newEntry(played));

test("a game that comes back played on is the same game, with its standing and its rival", async () => {
  const [home, rival] = [await browser(), await game(2, { strayAt: 0 })];
  const id = home.addGame(await game(2), rival);
  const later = await game(5);
  expect(await given(home, later)).toMatchObject({ id, news: "further" });
  expect(home.games.all()).toMatchObject([[id, { ...later, practice: false, rival }]]);
});

test("an old link leads to the game as it now stands, and changes nothing", async () => {
  const home = await browser();
  const id = home.addGame(await game(5));
  const before = { ...home.local };
  expect(await given(home, await game(2))).toMatchObject({ id, news: "behind" });
  expect({ ...home.local }).toEqual(before);
});

test("a game that went another way is kept beside the first, as practice", async () => {
  const home = await browser();
  home.addGame(await game(4));
  expect(await given(home, await game(4, { strayAt: 0 }))).toMatchObject({
    news: "new",
    entry: { practice: true },
  });
  expect(home.games.ids()).toHaveLength(2);
});

test.each([
  [4, false],
  [6, false],
  [2, true],
])("a game deleted at 4 actions and brought back at %i is practice: %s", async (at, practice) => {
  const home = await browser();
  const id = home.addGame(await game(4));
  await home.deleteGame(id);
  const played = await game(at);
  await given(await home.tab(), played);
  expect(home.games.all()).toMatchObject([[id, { ...played, practice }]]);
});

test("a table that is handed back and forth stays one table", async () => {
  const home = await browser();
  const { id } = await home.adopt(home.TABLES, await table(["Ada"]));
  for (const names of [["Ada", "Bo"], ["Ada"], ["Ada", "Bo", "Cy"]]) {
    expect(await home.adopt(home.TABLES, await table(names))).toMatchObject({ id });
  }
  expect(savesIn(home.tables)).toEqual([(await table(["Ada", "Bo", "Cy"])).save]);
});
