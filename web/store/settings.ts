/** The player's preferences. One that cannot be read is left as it comes. */
import * as v from "valibot";
import { Shelf } from "./shelf.ts";

export const settingsSchema = v.object({
  theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
  /** Show the chance of getting home as a figure, not only as a word. */
  figure: v.fallback(v.boolean(), false),
  /** Offer all that letters and grades would open. */
  everything: v.fallback(v.boolean(), false),
  hints: v.fallback(v.boolean(), true),
  hintsSeen: v.fallback(v.array(v.string()), []),
  muted: v.fallback(v.boolean(), false),
  name: v.fallback(v.string(), ""),
  realDice: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

const shelf = new Shelf("settings", settingsSchema);

const USUAL = v.parse(settingsSchema, {});

export const settings = (): Settings => shelf.get("") ?? USUAL;

export function changeSettings(changes: Partial<Settings>): void {
  shelf.put("", { ...settings(), ...changes });
}

/** Whatever was chosen elsewhere is taken. What was left as it comes does not undo a choice here. */
export function mergeSettings({ hintsSeen, ...theirs }: Settings): void {
  const chosen = Object.entries(theirs).filter(
    ([key, value]) => value !== USUAL[key as keyof Settings],
  );
  const merged = {
    ...settings(),
    ...Object.fromEntries(chosen),
    hintsSeen: [...new Set([...settings().hintsSeen, ...hintsSeen])],
  };
  if (JSON.stringify(merged) !== JSON.stringify(settings())) changeSettings(merged);
}
