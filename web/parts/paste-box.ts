/** Where a link, a code or a save is pasted. */
import { html } from "lit-html";
import { notify } from "../app/shell.ts";
import { submitted } from "./form.ts";

export async function openPasted(text: string): Promise<void> {
  const news = await (await import("../screens/index.ts")).openText(text);
  if (news) notify("news", { text: news });
}

const open = submitted((fields) => openPasted(String(fields.get("link"))));

export const pasteBox = () =>
  html`<form class="paste" @submit=${open}>
    <label
      >Paste a link or a code
      <input name="link" required autocomplete="off" autocapitalize="off" spellcheck="false" />
    </label>
    <button>Open</button>
  </form>`;
