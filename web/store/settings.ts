import * as v from "valibot";
import { Shelf } from "./shelf.ts";

export const settingsSchema = v.object({
  theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
  /** Show the chance of getting home as a figure, not only as a word. */
  figure: v.fallback(v.boolean(), false),
  hints: v.fallback(v.boolean(), true),
  hintsSeen: v.fallback(v.array(v.string()), []),
  name: v.fallback(v.string(), ""),
  realDice: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

const shelf = new Shelf("settings", settingsSchema);

export const settings = (): Settings => shelf.get("") ?? v.parse(settingsSchema, {});

export function changeSettings(changes: Partial<Settings>): void {
  shelf.put("", { ...settings(), ...changes });
}
