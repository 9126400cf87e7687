/** Runs apart from the page's own script, so that it can speak if that one never does. */
import { sayUnstarted } from "./engine/unstarted.ts";

let cause = "";
addEventListener("error", ({ message }) => (cause ||= message), true);
addEventListener("DOMContentLoaded", () => sayUnstarted(cause));
