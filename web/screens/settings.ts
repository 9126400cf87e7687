/** The player's preferences, and the code that puts this game on another site. */

import { html } from "lit-html";
import { preferences } from "../features/preferences.ts";
import { readiness } from "../features/readiness.ts";
import { copyBox } from "../features/sharing.ts";
import { downloadFromSite } from "../shell/files.ts";
import type { Screen } from "../shell/screen.ts";
import { attempt } from "../shell/shell.ts";
import { filesAddress, oneFile } from "../site.ts";
import { isOnSite, offeredPacks } from "../store/packs.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { oneOf, toggle } from "../ui/form.ts";
import { page } from "../ui/page.ts";

export async function open(): Promise<Screen> {
  // The player's own packs are in this browser only, so no visitor to an embed would have them.
  const onSite = offeredPacks().filter(isOnSite);
  const packs = onSite.map(({ id, name }): [string, string] => [`pack=${id}`, name]);
  const subjects: [string, string][] = [["", "The title screen"], ...packs, ["table", "The Table"]];
  let subject = "";
  return {
    title: "Settings",
    draw: () =>
      page(
        "Settings",
        html` ${preferences()}
          ${toggle("Open every story, background and grade, without waiting for the letters", settings().everything, (everything) => changeSettings({ everything }))}
          ${readiness()}
          <h2>Put the game on your own site</h2>
          ${oneOf("Opens at", subjects, subject, (chosen) => (subject = chosen))}
          ${filesAddress ? "" : html`<p class="aside">This copy has no public address. Host one, and put its address in place of the example.</p>`}
          ${copyBox("Embed code", embedCode(subject))}
          <h2>About</h2>
          <p>
            Understory is free software, under the MIT licence. It has no server, and sends nothing
            anywhere.
          </p>
          <button @click=${() => attempt(() => downloadFromSite("licences.txt"))}>
            Download the licences
          </button>`,
      ),
  };
}

/** The one-file edition has no script beside it to make the element. */
function embedCode(subject: string): string {
  const address = filesAddress ?? `https://example.org/understory${oneFile ? ".html" : "/"}`;
  if (oneFile) {
    const query = subject === "table" ? "?wait&only=table" : "?wait";
    return `<iframe src="${address}${query}#${subject}" title="Understory" width="100%" height="640" allow="clipboard-write; web-share; screen-wake-lock"></iframe>`;
  }
  const attributes = subject && ` ${subject.replace(/=(.*)/, '="$1"')}`;
  return `<script src="${new URL("embed.js", address)}"></script>\n<understory-game${attributes}></understory-game>`;
}
