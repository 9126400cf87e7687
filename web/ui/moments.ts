/** What the last action brought that is worth a flourish, or a sound. */
import type { Line, View } from "../engine/types.ts";

export type Moment = "roll" | "rise" | "ended" | "home" | "lost";

export const news = ({ lead, lines }: View): Line[] =>
  [...lead, ...lines].filter(({ fresh }) => fresh);

export function momentsOf(view: View): Moment[] {
  const [fresh, ending] = [news(view), view.result?.ending];
  const happened: Record<Moment, boolean> = {
    roll: fresh.some(({ roll }) => roll),
    rise: fresh.some(({ tracker, amount = 0 }) => tracker === "x" && amount > 0),
    ended: fresh.some(({ ended }) => ended),
    home: ending === "home",
    lost: ending !== undefined && ending !== "home",
  };
  return (Object.keys(happened) as Moment[]).filter((moment) => happened[moment]);
}
