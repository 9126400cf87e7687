/** A card from the workshop, played on the game's own board. Nothing of it is saved. */
import { html } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rehearsed } from "../../engine/types.ts";
import { board, revealNews } from "../../features/board.ts";
import { Survey } from "../../features/survey/survey.ts";
import { fragment } from "../../shell/navigation.ts";
import type { Screen, Visit } from "../../shell/screen.ts";
import { announce, attempt, isBusy, redraw, refocus } from "../../shell/shell.ts";
import { savedDraft } from "../../store/drafts.ts";
import { announcement } from "../../ui/announcement.ts";
import { ending } from "../../ui/ending.ts";
import { verdicts } from "../../ui/verdicts.ts";
import { Offer } from "./offer.ts";

export async function open({ asked, signal }: Visit): Promise<Screen> {
  const { rehearsal: workshop = "", card = "", at = "", ...dials } = Object.fromEntries(asked);
  const settings = Object.fromEntries(
    Object.entries(dials).map(([id, value]) => [id, Number.parseInt(value, 10) || 0]),
  );
  const { info: pack } = await ask("workshop.check", { papers: await savedDraft(workshop) });
  signal.throwIfAborted();
  if (!pack) throw new Refusal("This pack has faults. Mend them in the workshop first.");

  let now: Rehearsed;
  const show = (next: Rehearsed) => {
    now = next;
    offer.reset(now.view);
    survey.update(now.view);
  };
  const stage = async () => show(await ask("rehearsal.stage", { card, settings }));
  const act = (action: string) => {
    if (isBusy()) return;
    void attempt(async () => {
      show(await ask("rehearsal.act", { action }));
      announce(announcement(now.view, pack, action.startsWith("move:")));
      redraw();
      refocus();
      if (!action.startsWith("move:")) revealNews();
    });
  };
  const survey = new Survey(pack, signal);
  const offer = new Offer(pack, survey, act, signal);
  await stage();
  addEventListener("keydown", (event) => offer.press(event, now.view), { signal });

  const ways = html`<div class="row spread">
    <a class="button" href=${fragment({ workshop, at })}>Back to the workshop</a>
    <button @click=${() => attempt(stage)}>From the card again</button>
  </div>`;
  const draw = () =>
    board({
      view: now.view,
      pack,
      survey,
      menu: () =>
        html`<p>This is a rehearsal, and is not saved.</p>
          ${ways}`,
      controls: now.view.result ? ways : offer.draw(now.view),
      afterword: [ending(now.view, pack), verdicts(now.verdicts), now.view.result ? "" : ways],
      walk: act,
    });
  return { title: `Rehearsing ${pack.name}`, pack, draw };
}
