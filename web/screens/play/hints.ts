/** One short hint, the first time that each rule matters. */
import { html, nothing } from "lit-html";
import type { PackInfo, View } from "../../engine/types.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { changing } from "../../ui/form.ts";
import { capital, one } from "../../ui/words.ts";

/** What there is to say of a view, by the hint's id, the most pressing first. */
function hintsFor(
  view: View,
  { words }: PackInfo,
): Record<string, string | false | null | undefined> {
  const { challenge, phase, trackers, guard, satchel, mover } = view;
  const { stamina, health } = words;
  const clock = view.marks.find(({ segments }) => segments);
  const ability = view.kit.find(({ ability, action }) => ability && action);
  const walking = phase === "walk";
  return {
    walk:
      walking &&
      `Pick a site. Each shows its chance of ${one(words.discovery)}, and its ${words.points}. Deeper ones score more, if you walk back out.`,
    lost:
      walking &&
      view.map.sites.some(({ sought }) => sought) &&
      "What you are looking for is in a diamond on the map. A step that brings it nearer says “toward”.",
    twist:
      walking &&
      view.twists.length > 0 &&
      "A twist changes the rules for this game. Your kit, behind the portrait, says how.",
    escape:
      challenge &&
      view.exits.some(({ action }) => action === "escape") &&
      `This roll could end you. Once a game, you may throw down your best ${words.specimen} and get away.`,
    eyes: challenge?.limit
      ? "Your total meets two d20, the Eyes. Beat one for a weak success, both for a strong one. An Eye wins a tie. If they match, it is a triumph or a disaster."
      : null,
    bid: challenge?.rating
      ? `Bid ${stamina} to add to the roll. It is spent, win or lose, so look at what is at stake first.`
      : null,
    worth:
      (challenge?.bids[1]?.adds ?? 0) > 1 &&
      `Here each ${stamina} that you bid adds ${challenge?.bids[1]?.adds}. It is spent, win or lose.`,
    fight:
      challenge?.foe &&
      "A fight is a run of rolls. Deal all its wounds to win, or pay the price of fleeing.",
    push:
      challenge?.bids.some(({ push }) => push) &&
      `You must keep 1 ${stamina}, so a larger bid pushes ${health} into ${stamina} first. Lose your last ${health} and you die.`,
    partial:
      challenge?.bids[0]?.odds.outcomes.some(({ outcome }) => outcome === "partial") &&
      "Meet the number exactly for a partial success: you do it, at a cost.",
    gift:
      phase === "gift" &&
      `Each rise in ${words.x} brings a gift, and lifts the cap on ${stamina} plus ${health}. Past 6, you are lost.`,
    cut:
      view.lines.some(({ cut }) => cut === "cap") &&
      `${stamina} and ${health} together cannot pass the cap. Only ${words.x} raises it.`,
    specimen:
      satchel?.offered?.action &&
      `You may also take ${one(words.specimen)}, for more ${words.points} at the ${words.gate}. Your ${words.satchel} has ${satchel.places} places.`,
    mover:
      walking &&
      mover &&
      view.map.sites.some((site) => site.mover) &&
      view.turn > 1 &&
      `${mover.name} is on the map, with the next step in outline. ${mover.moves === "follows" ? mover.text : `${capital(mover.tags.map(({ text }) => text).join(", "))}.`}`,
    clock:
      walking && view.turn > 0 && clock && `${clock.name} is the dial at the top. ${clock.text}`,
    check:
      walking &&
      view.lines.some(({ dice }) => dice) &&
      `Each ${words.hour} ends with a check: if both dice are under the Risk, ${words.x} rises. Risk grows with time and depth.`,
    thread:
      walking &&
      view.threads.some(({ ended }) => !ended) &&
      "A story has begun. The rest of it will find you, wherever you are. Your kit says where it stands.",
    item:
      trackers.stamina < 3 &&
      view.kit.some(({ action, ability }) => action && !ability) &&
      "Your supplies are at the foot of the page. Using one takes no time, even before a bid.",
    home:
      walking &&
      view.ring > 2 &&
      "Under the map is the way home. While it reads “safe” there is room to be bold. The large scores lie deep.",
    satchel:
      walking &&
      satchel?.held.length === satchel?.places &&
      satchel &&
      `Open your ${words.satchel} to spend ${one(words.specimen)} for its power, or to drop a burden. Either costs its ${words.points}.`,
    ability:
      view.turn > 3 &&
      ability &&
      `${ability.name}, at the foot of the page, is your own trick: ${ability.tags.map(({ text }) => text).join(", ")}. It has few uses.`,
    guard: walking && view.risk > 2 && guard && `${guard.name}: ${guard.tags[0]?.text}`,
    leave:
      view.turn > 0 &&
      walking &&
      view.exits.length > 0 &&
      "Leave now to score what you carry, or go back in.",
  };
}

export class Hints {
  readonly #pack: PackInfo;
  #showing: { id: string; text: string; actions: number } | undefined;

  constructor(pack: PackInfo) {
    this.#pack = pack;
  }

  /** A hint that was on screen when the player acted has been seen. */
  next(view: View): void {
    if (this.#showing?.actions !== view.actions) this.#dismiss();
    const { hints, hintsSeen } = settings();
    const due = hints && !view.result ? Object.entries(hintsFor(view, this.#pack)) : [];
    const [id, text] = due.find(([id, text]) => text && !hintsSeen.includes(id)) ?? [];
    this.#showing = id && text ? { id, text, actions: view.actions } : undefined;
  }

  draw() {
    return html`<div class="hint-place" aria-live="polite">
      ${
        this.#showing && settings().hints
          ? html`<p class="hint">
              <span>${this.#showing.text}</span>
              <button
                class="plain close"
                aria-label="Dismiss the hint"
                @click=${changing(() => this.#dismiss())}
              >
                ×
              </button>
            </p>`
          : nothing
      }
    </div>`;
  }

  #dismiss(): void {
    if (this.#showing) changeSettings({ hintsSeen: [...settings().hintsSeen, this.#showing.id] });
    this.#showing = undefined;
  }
}
