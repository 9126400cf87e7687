/** The rules, for whoever wants them. Our own rulings are marked. */

import { html, type TemplateResult } from "lit-html";
import type { Screen, Visit } from "../shell/screen.ts";
import { backLink, page } from "../ui/page.ts";

const ours = html`<b class="ruling">Our ruling:</b>`;

const rules = (list: Record<string, string | TemplateResult>) =>
  html`<dl class="rules">
    ${Object.entries(list).map(
      ([number, rule]) =>
        html`<dt>${number}</dt>
          <dd>${rule}</dd>`,
    )}
  </dl>`;

const RULES = html` <p class="subtitle">
    You do not need this page to play: a hint appears when each rule first matters.
  </p>
  <h2>An expedition</h2>
  <p>
    Each hour you walk to a neighbouring site, meet one discovery or one encounter, and make an X
    check. Discoveries score more the deeper they lie. You keep those points only by leaving the way
    you came in, so the question is always whether to take one more step.
  </p>
  <p>
    A site that you have already visited always brings an encounter. Landmarks pay once. Items take
    no time.
  </p>
  ${rules({
    E1: "Each turn brings one thing: a new discovery, or an encounter.",
    E2: "Encounters hold challenges, and so do some discoveries.",
    E3: "Every step in must be walked back out. When to turn back is up to you.",
    E4: html`A rise in X is a threat, and also a gift. ${ours} for an X check, roll 2d6. X rises by
    1 if both dice are under the Risk, which grows with the hours and with depth.`,
    E5: html`Discoveries change the game. Spores heal you, and then bring an X check. ${ours} fog
    drives you to a random neighbour and leaves a site that costs something to enter; a loop brings
    a turn round again; a slip stops the clock or moves it on; vines that you fail to dodge raise X
    at once.`,
  })}
  <h2>The three dice</h2>
  ${rules({
    T1: "Stamina, Health and X are each kept on a six-sided die, which is never rolled.",
    T2: "Each setting has its own name for X.",
    T3: "Stamina and Health together may never be more than X + 7. That is the cap.",
    T4: "X never falls. If it would pass 6, you are lost.",
    T5: "If Health would fall under 1, you are dead.",
    T6: "Stamina stops at 1, and cannot be turned into Health.",
    T7: html`${ours} a gain that does not fit is cut down until it does, and you are told why.`,
    T8: html`${ours} effects happen in the order written, and stop the moment that one ends the
    game.`,
  })}
  <h2>An SHX challenge</h2>
  ${rules({
    C1: html`You may push: trade Health for as much Stamina, up to 6. ${ours} never your last
    Health.`,
    C2: "You may bid Stamina before you roll, keeping at least 1. It is gone whatever happens.",
    C3: "Roll 2d6, and add your bid.",
    C4: html`Add 1 for an item that helps, however many you carry. ${ours} you keep the item.`,
    C5: "Add your background’s +1, 0 or −1 in the skill.",
    C6: html`Reach the challenge rating to succeed. ${ours} double ones and double sixes are
    ordinary rolls.`,
    C7: "In some settings, meeting the rating exactly is a partial result.",
    C8: html`Some settings have combat. ${ours} a fight is one such roll after another.`,
    C9: html`At the Table, a caster may restore Health from the others’ Stamina. ${ours} one for
    one, within everyone’s limits.`,
  })}
  <h2>The Eyes</h2>
  ${rules({
    Y1: "Roll 2d6, and add a characteristic, a skill and any other bonus. Together those count as at least 0 and at most +8.",
    Y2: "Two d20 are rolled against you. They are the Eyes, and nothing changes them.",
    Y3: "Beat both for a strong success: yes, and something more.",
    Y4: "Beat one for a weak success: yes, but at a price.",
    Y5: html`Beat neither, and you fail. ${ours} an Eye wins a tie.`,
    Y6: "When the Eyes match, a success is a triumph and a failure is a disaster.",
  })}
  <p>${ours} an expedition under the Eyes keeps the three dice, and a bid is one of its bonuses.</p>
  <h2>What an expedition may add</h2>
  <p>
    Some discoveries can be taken as specimens, into a satchel with a few places. Each is worth more
    at the gate, and may have a power when it is spent, or a gift or a burden while it is carried. A
    story’s later scenes come to you, in place of an encounter. Anything that moves on the map shows
    its next step. An ability has a few uses, and may change how one roll is made.
  </p>
  ${rules({
    P1: html`${ours} whatever changes a roll is committed before it, and is in the odds shown.
    Nothing is rolled again.`,
    P2: html`${ours} since the second edition, each factor of an SHX roll is +1 or −1. Stronger
    gifts change the dice or the stakes.`,
    P3: html`${ours} a card may name another price for someone with no Stamina to lose. That price
    may be Health.`,
    P4: html`${ours} supplies and specimens may be used up. A tool that adds its 1 is not.`,
    P5: html`${ours} each rise in X offers a lasting change or a surge of strength. A guard lowers
    Risk, at a price.`,
    P6: html`${ours} a scene of several steps is one encounter. Once a game, you may throw down your
    best specimen to escape a compulsory roll that could end it.`,
  })}
  <h2>Keys</h2>
  <p>
    A digit takes that numbered site or option, or sets that bid. The arrow keys change a bid, and
    Enter rolls. T takes a specimen.
  </p>
  <h2>Credit</h2>
  <p>
    SHX is by Exeunt Press, from <i>Exclusion Zone Botanist: Epsilon</i>. The Eyes are from
    <i>Exterminis: Reign of Destruction</i>. The mechanics, their terms, and the premise of a
    botanist in a corrupting forest are theirs. Understory is unofficial, and its words, places and
    drawings are its own.
  </p>`;

export async function open({ asked }: Visit): Promise<Screen> {
  return { title: "Rules", draw: () => page("Rules", RULES, backLink(asked)) };
}
