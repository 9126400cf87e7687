/** Dresses the page in a pack's palette, light or dark. */
import type { PackInfo } from "../engine/types.ts";
import { frame } from "../site.ts";
import { hear } from "../store/news.ts";
import { settings } from "../store/settings.ts";

const system = matchMedia("(prefers-color-scheme: dark)");
let worn: PackInfo | undefined;

export function wear(pack: PackInfo | undefined): void {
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

system.addEventListener("change", applyTheme);
hear("elsewhere", applyTheme);
hear("imported", applyTheme);
