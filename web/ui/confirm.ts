/** Asks before something is thrown away. The answer that loses nothing is the one that stands out. */
import { html } from "lit-html";
import { attempt, closeDialog, openDialog } from "../shell/shell.ts";

interface Question {
  title: string;
  text: string;
  yes: string;
}

export function confirm({ title, text, yes }: Question, task: () => unknown): void {
  const agree = () => {
    closeDialog();
    void attempt(async () => task());
  };
  openDialog(
    title,
    () =>
      html`<p>${text}</p>
        <p class="row">
          <button @click=${agree}>${yes}</button
          ><button class="primary" @click=${closeDialog}>Keep it</button>
        </p>`,
  );
}
