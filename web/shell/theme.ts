/** Dresses the page in a pack's palette, light or dark. */
import type { PackInfo, Palette } from "../engine/types.ts";
import { frame } from "../site.ts";
import { hear } from "../store/news.ts";
import { settings } from "../store/settings.ts";
import { redraw } from "./shell.ts";

/** As `base.css` has it, by day. */
export const USUAL_PALETTE: Palette = { paper: "#f3ead3", ink: "#2b2619", accent: "#a8255f" };

const system = matchMedia("(prefers-color-scheme: dark)");
let worn: PackInfo | undefined;

export function wear(pack: PackInfo | undefined): void {
  if (pack === worn) return;
  worn = pack;
  applyTheme();
}

export function currentTheme(): "light" | "dark" {
  const wishes = [settings().theme, frame.theme];
  const wish = wishes.find((theme) => theme === "light" || theme === "dark");
  return wish ?? (system.matches ? "dark" : "light");
}

export function applyTheme(): void {
  const page = document.documentElement;
  const theme = currentTheme();
  const palette = worn?.palette[theme];
  page.dataset.theme = theme;
  for (const name of ["paper", "ink", "accent"] as const) {
    page.style.setProperty(`--${name}`, palette?.[name] ?? null);
  }
  const paper = getComputedStyle(page).getPropertyValue("--paper");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
}

/** The title's cards are each drawn in their own pack's colours. */
function follow(): void {
  const before = document.documentElement.dataset.theme;
  applyTheme();
  if (currentTheme() !== before) redraw();
}

system.addEventListener("change", follow);
hear("elsewhere", follow);
hear("imported", follow);
