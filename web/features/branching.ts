/** Playing on from an earlier moment of a game. */
import { ask } from "../engine/bridge.ts";
import { fragment, go } from "../shell/navigation.ts";
import { attempt, isBusy } from "../shell/shell.ts";
import { addGame } from "../store/games.ts";
import { keepPack, packInfo } from "../store/packs.ts";

/** Branch the game that Python has open. */
export const playOnFrom = (actions: number) =>
  isBusy() ||
  attempt(async () => {
    const branch = await ask("game.branch", { actions });
    await keepPack(packInfo(branch.summary));
    go(fragment({ game: addGame(branch) }));
  });
