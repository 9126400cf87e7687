import { html } from "lit-html";
import { downloadExport } from "./app/files.ts";
import { tellHost } from "./app/host.ts";
import { followOwnLinks } from "./app/navigation.ts";
import { keepForOffline } from "./app/offline.ts";
import { openAddress } from "./app/router.ts";
import { attempt, notify, redraw, show } from "./app/shell.ts";
import { applyTheme } from "./app/theme.ts";
import { ask, python, start } from "./core/bridge.ts";
import { painted } from "./core/jobs.ts";
import { posterScreen } from "./screens/waiting.ts";
import { frame, site } from "./site.ts";
import { offeredPacks } from "./store/packs.ts";

async function begin(): Promise<void> {
  addEventListener("hashchange", openAddress);
  const opened = openAddress();
  if (site.faults?.length) {
    notify("faults", {
      text: `Your pack has faults:\n${site.faults.join("\n")}`,
      alert: true,
      lasting: true,
    });
  }
  let shown = 0;
  python.onProgress = () => {
    const percent = Math.floor(python.downloaded * 50);
    if (percent > shown) redraw();
    shown = percent;
  };
  if (!location.hash && !frame.inside) await painted();
  try {
    await start();
  } catch (error) {
    return fail(error);
  }
  python.state = "ready";
  await opened;
  document.documentElement.dataset.state = "ready";
  redraw();
  tellHost("ready");
  // A failure here is met again, and reported, if the player does choose that pack.
  if (!location.hash) readFirstPack().catch(() => {});
  // Where service workers are denied, the game still plays while the server is there.
  keepForOffline().catch(() => {});
}

/** While the player reads the title screen, so that their first press is answered at once. */
async function readFirstPack(): Promise<void> {
  await painted();
  const [pack] = offeredPacks();
  if (!pack || site.faults) return; // A pack that is being edited may be gone before it is fetched.
  await ask("packs.outfit", { id: pack.id, edition: pack.edition, seed: "" });
}

function fail(error: unknown): void {
  python.state = "error";
  document.documentElement.dataset.state = "error";
  const cause = String(error instanceof Error ? error.message : error).slice(0, 200);
  notify("python", {
    text: `The game could not start. Your saves are untouched. ${cause}`,
    alert: true,
    lasting: true,
    actions: html`<button @click=${() => location.reload()}>Retry</button>
      <button @click=${() => attempt(downloadExport)}>Export saves</button>`,
  });
}

applyTheme();
followOwnLinks();
if (frame.waits) show(posterScreen(begin));
else void begin();
