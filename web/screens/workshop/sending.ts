/** The ways in which a pack leaves the workshop. */
import { html, nothing } from "lit-html";
import { askApart } from "../../engine/apart.ts";
import { Ruled } from "../../engine/bridge.ts";
import { painted } from "../../engine/jobs.ts";
import type { Fault, PackInfo } from "../../engine/types.ts";
import { sharing } from "../../features/sharing.ts";
import { download } from "../../shell/files.ts";
import { attempt, fail, redraw } from "../../shell/shell.ts";
import { packZip, websitePage, websiteZip } from "./packing.ts";
import { picturesInUse } from "./pictures.ts";
import { headOf } from "./toml/files.ts";
import type { Workbench } from "./workbench.ts";

/** What Python has made of one state of the pack, so far. */
interface Ready {
  of: PackInfo;
  /** Null if the pack is too large for one. */
  link?: string | null;
  deadEnds?: Fault[];
}

export class Sending {
  readonly #bench: Workbench;
  readonly #listing: (faults: Fault[]) => unknown;
  #ready: Ready | undefined;
  #making = "";

  constructor(bench: Workbench, listing: (faults: Fault[]) => unknown) {
    this.#bench = bench;
    this.#listing = listing;
  }

  draw() {
    const { draft, files, checker } = this.#bench;
    const [pack, id] = [checker.sound, headOf(draft.texts).id || "pack"];
    if (pack && pack !== this.#ready?.of)
      this.#prepare(pack).catch((error) => error instanceof Ruled || fail(error));
    const { link, deadEnds } = (pack && this.#ready) || {};
    const zip = async () => packZip({ texts: draft.texts, pictures: picturesInUse(draft, files) });
    const site = html`<p>
        A site with ${pack?.name} as its game. Upload the zip to itch.io as an HTML game, or to any
        host. The single file plays from a disk.
      </p>
      <p class="row">
        ${this.#button("Download as a website", `${id}-website.zip`, websiteZip)}
        ${this.#button("Download as one HTML file", `${id}.html`, websitePage)}
      </p>`;
    const linked = link
      ? sharing(link)
      : html`<p>
          ${link === null ? "This pack is too large for a link. Send the file." : "Making the link…"}
        </p>`;
    return html`<div class="pane">
      ${pack && !pack.author ? html`<p class="callout">Readers are told who made a pack. Add your name as its author, under Write, in The pack.</p>` : nothing}
      ${
        deadEnds?.length
          ? html`<div class="callout">
              <p>Playing it at random found dead ends:</p>
              ${this.#listing(deadEnds)}
            </div>`
          : nothing
      }
      <h2>As a file</h2>
      <p>
        Your TOML and your pictures. Anyone can drop it on the game, and it opens again here or with
        <code>shx</code>.
      </p>
      <p class="row">${this.#button("Download the pack", `${id}.zip`, zip)}</p>
      ${
        pack
          ? html`<h2>As a link</h2>
              ${linked}
              <h2>As a website</h2>
              ${site}`
          : html`<p class="aside">It can be sent as a link or a website once it has no faults.</p>`
      }
    </div>`;
  }

  #button(label: string, name: string, make: () => Promise<BlobPart>) {
    const press = async () => {
      this.#making = name;
      redraw();
      await painted();
      try {
        download(name, await make(), name.endsWith(".zip") ? "application/zip" : "text/html");
      } finally {
        this.#making = "";
      }
    };
    return html`<button
      aria-disabled=${Boolean(this.#making)}
      @click=${() => this.#making || attempt(press)}
    >
      ${this.#making === name ? "Making it…" : label}
    </button>`;
  }

  async #prepare(of: PackInfo): Promise<void> {
    const ready: Ready = { of };
    this.#ready = ready;
    ready.link = await askApart("workshop.link", {});
    redraw();
    ready.deadEnds = await askApart("workshop.trial", {});
    redraw();
  }
}
