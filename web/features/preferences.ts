/** The settings that can also be changed from a game's menu. */
import { html } from "lit-html";
import { applyTheme } from "../shell/theme.ts";
import { changeSettings, type Settings, settings } from "../store/settings.ts";
import { oneOf, toggle } from "../ui/form.ts";

const THEMES: [Settings["theme"], string][] = [
  ["system", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

export function preferences() {
  const now = settings();
  const setTheme = (theme: Settings["theme"]) => {
    changeSettings({ theme });
    applyTheme();
  };
  return html` ${oneOf("Theme", THEMES, now.theme, setTheme)}
  ${toggle("Show the chance of getting home as a figure", now.figure, (figure) => changeSettings({ figure }))}
  ${toggle("Give a hint when a rule first matters", now.hints, (hints) => changeSettings({ hints, hintsSeen: [] }))}`;
}
