/** What a screen reader is told after an action. */
import type { Line, PackInfo, View } from "../engine/types.ts";
import { trackersText } from "./trackers.ts";

export function announcement(view: View, { words }: PackInfo, walked: boolean): string {
  const news = (lines: Line[]) => lines.filter(({ fresh }) => fresh).map(({ text }) => text);
  const [lead, offered] = [news(view.lead), view.satchel?.offered];
  const clocks = view.marks.filter(({ segments }) => segments);
  return [
    walked && view.place,
    lead,
    view.card && (walked || lead.length) && [view.card.name, view.card.text],
    news(view.lines),
    offered && `You can take ${offered.name}`,
    trackersText(view.trackers, words),
    clocks.map(({ name, value }) => `${name} ${value}`),
    view.mover?.news?.text,
  ]
    .flat()
    .filter((part): part is string => Boolean(part))
    .map((part) => (/[.?!…]['’”"]?$/.test(part) ? part : `${part}.`))
    .join(" ");
}
