/** Runs apart from the page's own script, so that it can speak if that one never does. */
import { reloadAfresh } from "./engine/fetching.ts";

let cause = "";
addEventListener("error", ({ message }) => (cause ||= message), true);

addEventListener("DOMContentLoaded", () => {
  const unstarted = document.getElementById("unstarted");
  const alarm = unstarted?.querySelector("template")?.content;
  if (!unstarted || !alarm) return;
  document.documentElement.dataset.state = "error";
  alarm.querySelector("pre")?.append(cause || "The page's script did not run.");
  alarm.querySelector("button")?.addEventListener("click", reloadAfresh);
  unstarted.replaceChildren(alarm);
});
