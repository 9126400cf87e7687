/** Speaks if the page's own script has not run. */
import { reloadAfresh } from "./fetching.ts";

export function sayUnstarted(cause: string): void {
  const unstarted = document.getElementById("unstarted");
  const alarm = unstarted?.querySelector("template")?.content;
  if (!unstarted || !alarm) return;
  document.documentElement.dataset.state = "error";
  alarm.querySelector("pre")?.append(cause || "The page's script did not run.");
  alarm.querySelector("button")?.addEventListener("click", reloadAfresh);
  unstarted.replaceChildren(alarm);
}
