import { html } from "lit-html";
import { ask, python, start } from "./engine/bridge.ts";
import { painted } from "./engine/jobs.ts";
import { watchDrops } from "./features/dropping.ts";
import { downloadExport } from "./features/export.ts";
import { keepForOffline } from "./features/offline.ts";
import { watchSaving } from "./features/saving.ts";
import { openAddress } from "./router.ts";
import { posterScreen } from "./screens/waiting.ts";
import { listenToHost, tellHost } from "./shell/host.ts";
import { followOwnLinks, fragment, rename } from "./shell/navigation.ts";
import { failure, retryButton } from "./shell/notices.ts";
import { containScrollKeys } from "./shell/scroll-keys.ts";
import { attempt, dismiss, notify, redraw, show } from "./shell/shell.ts";
import { dropSecondPresses } from "./shell/slips.ts";
import { applyTheme } from "./shell/theme.ts";
import { frame, site } from "./site.ts";
import { embedsGame } from "./store/games.ts";
import { offeredPacks, packToPlay } from "./store/packs.ts";

/** Drawing the bar more often would slow the start that it reports. */
const PROGRESS_MS = 250;

async function begin(): Promise<void> {
  addEventListener("hashchange", openAddress);
  // When its host reloads, an embed is given its first address again.
  const game = embedsGame();
  if (game) rename(fragment({ game }));
  // A link waits for Python, so its files are asked for before anything is drawn.
  if (location.hash) start().catch(() => {});
  const opened = openAddress();
  if (site.faults?.length) {
    notify("faults", {
      text: `Your pack has faults:\n${site.faults.join("\n")}`,
      alert: true,
      lasting: true,
    });
  }
  let isDue = false;
  python.onProgress = () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      redraw();
    }, PROGRESS_MS);
  };
  if (!location.hash && !frame.inside) await painted();
  try {
    await start();
  } catch (error) {
    return fail(error);
  } finally {
    // Where service workers are denied, the game still plays while the server is there.
    void opened.then(keepForOffline).catch(() => {});
  }
  python.state = "ready";
  await opened;
  document.documentElement.dataset.state = "ready";
  redraw();
  tellHost("ready");
  // A failure here is met again, and reported, if the player does choose that pack.
  if (!location.hash) readFirstPack().catch(() => {});
}

/** While the player reads the title screen, so that their first press is answered at once. */
async function readFirstPack(): Promise<void> {
  await painted();
  const [pack] = offeredPacks();
  if (!pack || site.faults) return; // A pack that is being edited may be gone before it is fetched.
  await ask("outfit.offer", { id: pack.id, edition: pack.edition, seed: "", asked: {} });
}

function fail(error: unknown): void {
  python.state = "error";
  document.documentElement.dataset.state = "error";
  const told = failure(error);
  dismiss("failure");
  notify("python", {
    ...told,
    text: `The game could not start. Your saves are untouched. ${told.text}`,
    lasting: true,
    actions: html`${retryButton}
      <button @click=${() => attempt(downloadExport)}>Export saves</button>`,
  });
}

python.supply = packToPlay;
applyTheme();
dropSecondPresses();
followOwnLinks();
watchSaving();
watchDrops();
if (frame.inside) {
  listenToHost();
  containScrollKeys();
}
if (frame.waits) show(posterScreen(begin));
else void begin();
document.getElementById("unstarted")?.remove(); // See alarm.ts.
