/** Playing an expedition. Every action is saved before its result is shown. */

import { html } from "lit-html";
import { ask } from "../../engine/bridge.ts";
import { painted } from "../../engine/jobs.ts";
import type { Card, PackInfo, Played, View } from "../../engine/types.ts";
import { board, revealNews } from "../../features/board.ts";
import { Notebook } from "../../features/notebook.ts";
import { readiness } from "../../features/readiness.ts";
import { reportPlayed } from "../../features/saving.ts";
import { Survey } from "../../features/survey/survey.ts";
import { followTabs } from "../../features/tabs.ts";
import { tellHostOf } from "../../shell/host.ts";
import type { Screen, Visit } from "../../shell/screen.ts";
import { announce, attempt, dismiss, isBusy, redraw, refocus } from "../../shell/shell.ts";
import type { Cue } from "../../sound/cues.ts";
import { isMuted, Speaker, setMuted } from "../../sound/speaker.ts";
import { type GameEntry, remember, savedGame, thisEmbed } from "../../store/games.ts";
import { Keeper } from "../../store/keeper.ts";
import { packInfo } from "../../store/packs.ts";
import { GAMES } from "../../store/placing.ts";
import { dropView, keepView, keptView } from "../../store/views.ts";
import { announcement } from "../../ui/announcement.ts";
import { barButton, icon } from "../../ui/bar.ts";
import { ending } from "../../ui/ending.ts";
import { momentsOf } from "../../ui/moments.ts";
import { afterwards, menu } from "./afterwards.ts";
import { Epitaph } from "./epitaph.ts";
import { Hints } from "./hints.ts";
import { Offer } from "./offer.ts";

export async function open({ asked, signal, meanwhile }: Visit): Promise<Screen> {
  const id = asked.get("game") ?? "";
  const keeper = new Keeper(GAMES, id, savedGame(id));
  const { save, summary } = keeper.entry;
  // The last view is shown while Python starts. One that cannot be drawn is thrown away.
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
  await expedition.start(played);
  return expedition;
}

function muteButton() {
  const press = () => {
    setMuted(!isMuted());
    redraw();
  };
  return barButton(icon(isMuted() ? "muted" : "sound"), isMuted() ? "Unmute" : "Mute", press);
}

class Expedition implements Screen {
  readonly title: string;
  readonly pack: PackInfo;
  readonly #keeper: Keeper<GameEntry>;
  readonly #survey: Survey;
  readonly #offer: Offer;
  readonly #hints: Hints;
  readonly #speaker: Speaker;
  readonly #signal: AbortSignal;
  #epitaph: Epitaph | undefined;
  #view: View;
  #ready = false;
  #catchUp = async () => false;

  constructor(keeper: Keeper<GameEntry>, pack: PackInfo, view: View, signal: AbortSignal) {
    this.title = pack.name;
    this.#keeper = keeper;
    this.pack = pack;
    this.#signal = signal;
    this.#view = view;
    this.#survey = new Survey(pack, signal);
    this.#offer = new Offer(pack, this.#survey, this.#act, signal);
    this.#hints = new Hints(pack);
    this.#speaker = new Speaker(pack, view, signal);
  }

  async start(played: Played): Promise<void> {
    const [signal, text] = [this.#signal, this.#keeper.entry.rival?.save];
    if (text) this.#survey.footprints = await ask("game.footprints", { text }).catch(() => []);
    this.#ready = true;
    addEventListener("keydown", (event) => this.#offer.press(event, this.#view), { signal });
    const reopen = async () => {
      this.#show(await ask("game.open", { text: this.#keeper.entry.save }));
      await this.#close();
    };
    this.#catchUp = followTabs(this.#keeper, "game", reopen, signal);
    this.#show(played);
    await this.#close();
    await this.#catchUp();
    await this.#report();
  }

  draw() {
    const [view, { id, entry }] = [this.#view, this.#keeper];
    const sketch = (card: Card) =>
      attempt(async () => {
        const notebook = await (await Notebook.open(this.pack.id)).follow(entry.save);
        notebook.edit(card, notebook.in(id, card, view.actions));
      });
    const controls = view.result ? afterwards(this.pack, id, entry, view) : this.#offer.draw(view);
    return board({
      view,
      pack: this.pack,
      survey: this.#survey,
      menu: () => menu(this.pack, id, entry, view, this.#keeper.isSaved),
      controls: this.#ready ? controls : html`${readiness()}`,
      afterword: ending(
        view,
        this.pack,
        this.#epitaph?.lead(entry),
        this.#epitaph?.remarks(id, entry),
      ),
      hint: this.#hints.draw(),
      walk: this.#ready ? this.#act : undefined,
      sketch,
      button: muteButton(),
    });
  }

  readonly #act = (action: string): void => {
    if (isBusy()) return;
    void attempt(async () => {
      if (await this.#catchUp()) return;
      const before = this.#view;
      const played = await ask("game.act", { text: this.#keeper.entry.save, action });
      const { save, summary, view } = played;
      this.#keeper.put({ save, summary, ...thisEmbed() });
      remember(summary);
      await this.#report();
      dismiss("tabs");
      const walked = action.startsWith("move:");
      announce(announcement(view, this.pack, walked));
      this.#show(played, [
        ...(walked ? (["step"] as const) : []),
        ...(view.card && view.card.id !== before.card?.id ? (["page"] as const) : []),
        ...momentsOf(view),
      ]);
      if (view.result) await this.#close();
      const movesOn = !action.startsWith("guard:");
      // Taking out a button that has the focus would lay the page out twice.
      if (movesOn) (document.activeElement as HTMLElement | null)?.blur();
      redraw();
      if (movesOn) refocus();
      if (!(walked && view.card) || view.result) revealNews();
      tellHostOf(played, before.turn);
    });
  };

  /** A game that is over goes into the player's progress. */
  async #close(): Promise<void> {
    const [{ entry }, end] = [this.#keeper, this.#view];
    if (end.result) this.#epitaph ??= await Epitaph.of(this.pack, entry, end, this.#signal);
  }

  #report(): Promise<void> {
    return reportPlayed(() =>
      ask("game.link", { text: this.#keeper.entry.save, kind: "continue" }),
    );
  }

  #show(played: Played, cues?: Cue[]): void {
    this.#speaker.follow(played.view, cues);
    this.#view = played.view;
    this.#offer.reset(played.view);
    this.#hints.next(played.view);
    void painted().then(() => keepView(this.#keeper.id, played));
    this.#survey.update(played.view);
  }
}
