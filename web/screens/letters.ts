/** The letters that have come for one expedition, the newest first. */
import { html } from "lit-html";
import { storyOf } from "../features/progress.ts";
import { fragment } from "../shell/navigation.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { packToBegin } from "../store/packs.ts";
import { letter } from "../ui/letter.ts";
import { page, shelved } from "../ui/page.ts";
import { counted } from "../ui/words.ts";

export async function open({ asked }: Visit): Promise<Screen> {
  const pack = packToBegin(asked.get("letters") ?? "");
  const { letters, awaited, credits } = await storyOf(pack);
  const title = `${pack.name}: letters`;
  const coming = letters.length
    ? `${counted(awaited, "more is", "more are")} to come. Deeds bring them soonest, but a few tries will do.`
    : "The first comes after your first expedition, however that ends.";
  const postscripts = credits.toReversed().map(({ text }) => html`<li><bdi>${text}</bdi></li>`);
  const body = html`<p class="row">
      <a class="button primary" href=${fragment({ pack: pack.id })}>Get ready to go in</a>
      <span class="aside"
        >${awaited ? coming : letters.length ? "That is all of them." : "No one writes about this place."}</span
      >
    </p>
    ${letters.toReversed().map(letter)} ${shelved("Postscripts", postscripts)}`;
  return { title, pack, draw: () => page(title, body) };
}
