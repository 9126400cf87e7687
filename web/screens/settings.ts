/** The player's preferences, and the code that puts this game on another site. */
import { html } from "lit-html";
import { downloadFromSite } from "../app/files.ts";
import { attempt, type Screen } from "../app/shell.ts";
import { wear } from "../app/theme.ts";
import { oneOf } from "../parts/form.ts";
import { page } from "../parts/page.ts";
import { preferences } from "../parts/preferences.ts";
import { copyBox } from "../parts/share.ts";
import { publicAddress } from "../site.ts";
import { offeredPacks } from "../store/packs.ts";
import { readiness } from "./waiting.ts";

export async function open(): Promise<Screen> {
  const packs = offeredPacks().map(({ id, name }): [string, string] => [` pack="${id}"`, name]);
  const subjects: [string, string][] = [
    ["", "The title screen"],
    ...packs,
    [" table", "The Table"],
  ];
  const address = publicAddress();
  const script = new URL("embed.js", address ?? "https://example.org/understory/");
  let attributes = "";
  wear(undefined);
  return {
    title: "Settings",
    draw: () =>
      page(
        "Settings",
        html` ${preferences()} ${readiness()}
          <h2>Put the game on your own site</h2>
          ${oneOf("Opens at", subjects, attributes, (chosen) => (attributes = chosen))}
          ${address ? "" : html`<p class="aside">This copy has no public address. Host one, and put its address in place of the example.</p>`}
          ${copyBox("Embed code", `<script src="${script}"></script>\n<understory-game${attributes}></understory-game>`)}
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
