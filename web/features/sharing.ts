/** Hands a link to someone else: by the clipboard, the system's share sheet or a QR code. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";
import { Refusal } from "../engine/refusal.ts";
import { keyed } from "../shell/keyed.ts";
import { attempt } from "../shell/shell.ts";
import { publicAddress } from "../site.ts";

const MOST_IN_QR = 1200;
const MOST_IN_CHAT = 2000;

/** `fragment` is the link from "#" on, and `message` goes before it. */
export function sharing(fragment: string, message = "") {
  const address = publicAddress;
  const link = address ? address + fragment : fragment.slice(1);
  const text = message ? `${message}\n${link}` : link;
  const send = () => attempt(() => navigator.share({ text }).catch(explainSharing));
  const sheet = "share" in navigator ? html`<button @click=${send}>Share…</button>` : nothing;
  return html` ${address ? nothing : html`<p class="aside">This copy has no address that others can open, so here is a code. It opens in the paste box of any copy of Understory.</p>`}
    ${text.length > MOST_IN_CHAT ? html`<p class="aside">This has ${text.length} characters. Mail takes that, but some chat programs do not: there, send a file.</p>` : nothing}
    <div class="sharing">
      ${copyBox(address ? "Link" : "Code", text, sheet)}
      ${guard([link], () => (link.length > MOST_IN_QR ? nothing : qrCode(link)))}
    </div>`;
}

/** A button for it, where the system can share files. */
export function shareFile(label: string, file: File) {
  const send = () => attempt(() => navigator.share({ files: [file] }).catch(explainSharing));
  return navigator.canShare?.({ files: [file] })
    ? html`<button @click=${send}>${label}</button>`
    : nothing;
}

/** Closing the sheet is no failure. */
function explainSharing(error: Error): void {
  if (error.name === "AbortError") return;
  throw new Refusal(
    "This browser, or the site that the game is in, does not let it share. Use Copy.",
    error,
  );
}

export function copyBox(label: string, text: string, more: unknown = nothing) {
  const copy = ({ target }: Event) =>
    attempt(async () => {
      const box = (target as Element).closest(".copy-box");
      box?.querySelector("textarea")?.select();
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        throw new Refusal("This browser does not let the page copy. The text is selected for you.");
      }
      box?.querySelector("output")?.replaceChildren("Copied");
    });
  return keyed(
    text,
    html`<div class="copy-box">
      <label>${label}<textarea readonly rows="5" .value=${text}></textarea></label>
      <p class="row">
        <button class="primary" @click=${copy}>Copy</button>${more}<output></output>
      </p>
    </div>`,
  );
}

function qrCode(text: string) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg
    class="qr"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label="The same, as a QR code"
  >
    <path d=${squares.join("")} />
  </svg>`;
}
