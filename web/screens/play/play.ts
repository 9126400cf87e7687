/** Playing an expedition. Every action is saved before its result is shown. */
import { html, nothing } from "lit-html";
import { tellHostOf } from "../../app/host.ts";
import { Keeper } from "../../app/keeper.ts";
import type { Visit } from "../../app/router.ts";
import { reportSaving } from "../../app/saving.ts";
import {
  announce,
  attempt,
  dismiss,
  isBusy,
  redraw,
  refocus,
  type Screen,
} from "../../app/shell.ts";
import { wear } from "../../app/theme.ts";
import { ask, type Played } from "../../core/bridge.ts";
import type { Card, PackInfo, View } from "../../core/types.ts";
import { board, revealNews } from "../../parts/board.ts";
import { ending } from "../../parts/ending.ts";
import { Survey } from "../../parts/map/survey.ts";
import { openSketchpad } from "../../parts/sketchpad.ts";
import { trackersText } from "../../parts/trackers.ts";
import { type GameEntry, games, remember, savedGame } from "../../store/games.ts";
import { packInfo, packIsSaved } from "../../store/packs.ts";
import { dropView, keepView, keptView } from "../../store/views.ts";
import { readiness } from "../waiting.ts";
import { afterwards, menu, remarks } from "./afterwards.ts";
import { Hints } from "./hints.ts";
import { Offer } from "./offer.ts";

export async function open({ asked, signal, meanwhile }: Visit): Promise<Screen> {
  const id = asked.get("game") ?? "";
  const keeper = new Keeper(games, "game", id, savedGame(id));
  const { save, summary } = keeper.entry;
  let expedition: Expedition | undefined;
  try {
    const view = keptView(id, save);
    if (view) expedition = new Expedition(keeper, packInfo(summary), view, signal);
    if (expedition) meanwhile(expedition);
  } catch {
    expedition = undefined;
    dropView(id);
  }
  const played = await ask("game.open", { text: save });
  signal.throwIfAborted();
  expedition ??= new Expedition(keeper, packInfo(played.summary), played.view, signal);
  await expedition.start(played, signal);
  return expedition;
}

class Expedition implements Screen {
  readonly title: string;
  readonly #keeper: Keeper<GameEntry>;
  readonly #pack: PackInfo;
  readonly #survey: Survey;
  readonly #offer: Offer;
  readonly #hints: Hints;
  #view: View;
  #ready = false;

  constructor(keeper: Keeper<GameEntry>, pack: PackInfo, view: View, signal: AbortSignal) {
    this.title = pack.name;
    this.#keeper = keeper;
    this.#pack = pack;
    this.#view = view;
    this.#survey = new Survey(pack, signal);
    this.#offer = new Offer(pack, this.#survey, this.#act);
    this.#hints = new Hints(pack);
    wear(pack);
  }

  async start(played: Played, signal: AbortSignal): Promise<void> {
    this.#ready = true;
    this.#keeper.watch(() => attempt(() => this.#catchUp()), signal);
    if (await this.#catchUp()) return;
    await this.#report(this.#keeper.isSaved);
    this.#show(played);
  }

  draw() {
    const [view, { id, entry }] = [this.#view, this.#keeper];
    const sketch = (card: Card) => attempt(() => openSketchpad(id, this.#pack.id, card));
    const controls = view.result ? afterwards(id, entry, view) : this.#offer.draw(view);
    return board({
      view,
      pack: this.#pack,
      survey: this.#survey,
      menu: () => menu(id, entry, view),
      controls: this.#ready ? controls : html`${readiness()}`,
      afterword: view.result ? ending(view, this.#pack, remarks(id, entry)) : nothing,
      hint: this.#hints.draw(),
      walk: this.#ready ? this.#act : undefined,
      sketch,
      keys: (event) => this.#ready && this.#offer.press(event, view),
    });
  }

  readonly #act = (action: string): void => {
    if (isBusy()) return;
    void attempt(async () => {
      if (await this.#catchUp()) return;
      const before = this.#view;
      const played = await ask("game.act", { action });
      const { save, summary, view } = played;
      await this.#report(this.#keeper.put({ save, summary }));
      remember(summary);
      dismiss("tabs");
      const met = action.startsWith("move:") && view.card;
      const news = view.lines.filter(({ fresh }) => fresh).map(({ text }) => text);
      const card = met ? [view.place, met.name, met.text] : [];
      announce([...card, ...news, trackersText(view.trackers, this.#pack.words.x)].join(". "));
      this.#show(played);
      redraw();
      if (!action.startsWith("guard:")) refocus();
      if (!met || view.result) revealNews();
      tellHostOf(played, before.turn);
    });
  };

  async #catchUp(): Promise<boolean> {
    const behind = this.#keeper.catchUp();
    if (behind) this.#show(await ask("game.open", { text: this.#keeper.entry.save }));
    return behind;
  }

  async #report(saved: boolean): Promise<void> {
    const whole = saved && packIsSaved(this.#pack);
    reportSaving(whole, whole ? "" : await ask("game.link", { kind: "continue" }));
  }

  #show(played: Played): void {
    this.#view = played.view;
    this.#offer.reset(played.view);
    this.#hints.next(played.view);
    keepView(this.#keeper.id, played);
    void this.#survey.update(played.view);
  }
}
