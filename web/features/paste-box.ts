/** Where a link, a code or a save is pasted. */
import { html } from "lit-html";
import { whole } from "../engine/fetching.ts";
import { submitted } from "../ui/form.ts";

const open = submitted(async (fields) => {
  const { openText } = await whole(import("./opening.ts"));
  await openText(String(fields.get("link")));
});

export const pasteBox = () =>
  html`<form class="paste" @submit=${open}>
    <label
      >Paste a link or a code
      <input name="link" required autocomplete="off" autocapitalize="off" spellcheck="false" />
    </label>
    <button>Open</button>
  </form>`;
