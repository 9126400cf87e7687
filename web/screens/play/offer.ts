/** What the player may do now. */
import { html, nothing } from "lit-html";
import type { Move, Option, PackInfo, View } from "../../engine/types.ts";
import type { Survey } from "../../features/survey/survey.ts";
import { keyed } from "../../shell/keyed.ts";
import { closeDialog, openDialog } from "../../shell/shell.ts";
import { glyph } from "../../ui/glyph.ts";
import { tags } from "../../ui/tags.ts";
import { type Act, actionButton, exitButton } from "./action-button.ts";
import { Bidding } from "./bidding.ts";
import { Satchel } from "./satchel.ts";

export class Offer {
  readonly #pack: PackInfo;
  readonly #survey: Survey;
  readonly #act: Act;
  readonly #bidding: Bidding;
  readonly #satchel: Satchel;

  constructor(pack: PackInfo, survey: Survey, act: Act, signal: AbortSignal) {
    this.#pack = pack;
    this.#survey = survey;
    this.#act = act;
    this.#bidding = new Bidding(act, pack.words);
    this.#satchel = new Satchel(pack.words, survey, act, signal);
  }

  reset(view: View): void {
    this.#bidding.reset(view);
    this.#satchel.shut();
  }

  draw(view: View) {
    const asked = view.challenge
      ? this.#bidding.draw(view.challenge, view.exits)
      : view.options.length
        ? this.#options(view)
        : this.#moves(view);
    return html`${keyed(
      view.actions,
      html`<div class="asked ${view.challenge ? "" : "scroller"}" ?hidden=${this.#satchel.open}>
          ${asked}
        </div>
        ${this.#satchel.contents(view)}`,
    )}${this.#atHand(view)}`;
  }

  /** Digits go by their place on the keyboard, so that they work on any layout. */
  press(event: KeyboardEvent, view: View): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#satchel.open || document.querySelector("dialog[open]")) return;
    const take = event.code === "KeyT" && view.satchel?.offered?.action;
    if (take) this.#act(take);
    const digit = Number(event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]);
    if (view.challenge) this.#bidding.press(event, view.challenge, digit);
    const action = [...view.moves, ...view.options][digit - 1]?.action;
    if (action) this.#act(action);
  }

  #moves(view: View) {
    const leave = view.exits.map((exit) =>
      view.turn
        ? exitButton(exit, this.#act, "primary")
        : exitButton(exit, this.#leaveAtOnce, "plain"),
    );
    return html`${this.#satchel.offer(view)}
      <h3 data-focus class="asking">Where next?</h3>
      <p class="upshot" aria-hidden="true">
        ${tags(view.lines.filter(({ kind }) => ["changed", "applied", "fulfilled"].includes(kind)))}
      </p>
      <div class="moves">
        ${view.moves.map((move, index) => this.#move(view, move, index + 1))}${leave}
      </div>`;
  }

  readonly #leaveAtOnce: Act = (action) => {
    const leave = () => {
      closeDialog();
      this.#act(action);
    };
    openDialog(
      "Leave without a step?",
      () =>
        html`<p>This ends the expedition, with nothing to show for it.</p>
          <p class="row spread">
            <button class="primary" @click=${closeDialog}>Stay</button>
            <button @click=${leave}>Leave now</button>
          </p>`,
    );
  };

  #move(view: View, move: Move, number: number) {
    const site = view.map.sites.find(({ id }) => id === move.site);
    const point = (site?: string) => (event: PointerEvent) =>
      event.pointerType === "mouse" && this.#survey.pick(site);
    return html`<div @pointerenter=${point(move.site)} @pointerleave=${point()}>
      ${actionButton(
        move.action,
        this.#act,
        html`<kbd>${number}</kbd>${glyph(site?.glyph ?? "")}
          <span><b>${move.name}</b> <i class=${move.way}>${move.far}</i> ${tags(move.tags)}</span>`,
        `option ${this.#survey.picked === move.site ? "picked" : ""}`,
      )}
    </div>`;
  }

  #options({ options, phase }: View) {
    const option = ({ action, name, text, tags: effects }: Option, index: number) => {
      const label = html`<kbd>${index + 1}</kbd>
        <span
          ><b>${name}</b>
          <i class="flavour">${text}</i>
          ${tags(effects)}</span
        >`;
      return action
        ? actionButton(action, this.#act, label, "option")
        : html`<button class="option" disabled>${label}</button>`;
    };
    const question =
      phase === "gift" ? `${this.#pack.words.x} rises. Take one.` : "What do you do?";
    return html`<h3 data-focus class="asking ${phase}">${question}</h3>
      <div class="options">${options.map(option)}</div>`;
  }

  /** What takes no time: items, abilities, the satchel and the guard. */
  #atHand(view: View) {
    const { kit, guard, conditions, challenge } = view;
    const items = kit.map(({ action, name, count, ability, tags: effects }) =>
      action
        ? actionButton(
            action,
            this.#act,
            html`<span>${name}${count > 1 ? ` ×${count}` : ""}</span> ${tags(effects)}`,
            ability ? "chip ability" : "chip",
          )
        : nothing,
    );
    const stance = guard?.action
      ? actionButton(
          guard.action,
          this.#act,
          html`<span>${guard.name} <b>${guard.on ? "on" : "off"}</b></span>
            <span class="wide">${guard.on ? "" : "on, it gives "}−${guard.risk} Risk</span>`,
          `chip ${guard.on ? "on" : ""}`,
        )
      : nothing;
    return html`<div class="at-hand scroller across">
      ${this.#satchel.chip(view)}${items}${stance}${this.#bidding.push(challenge)}${tags(challenge ? [] : conditions)}
    </div>`;
  }
}
