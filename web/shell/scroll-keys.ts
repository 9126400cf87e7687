/** In a frame, a key that has nothing left to scroll would go on to scroll the host's page. */

const LINE = 40;
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/** The keys that each kind of control has a use of its own for. */
const OWN_KEYS: [string, string[]][] = [
  ['[type="range"], select', [...ARROWS, "PageUp", "PageDown", "Home", "End"]],
  ['[type="radio"]', [...ARROWS, " "]],
  ['button, summary, [type="checkbox"], [type="file"]', [" "]],
  ["input, textarea:read-write", [...ARROWS, "Home", "End", " "]],
];

export function containScrollKeys(): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const [, own] = OWN_KEYS.find(([control]) => target.matches(control)) ?? [];
    const [across, down] = distance(event);
    if (own?.includes(event.key) || !(across || down) || event.altKey || event.metaKey) return;
    event.preventDefault();
    for (let box: Element | null = target; box; box = box.parentElement) {
      const { scrollLeft, scrollTop } = box;
      if (box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflow)) {
        box.scrollBy(across, Math.abs(down) < 1 ? down * box.clientHeight : down);
      }
      if (box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop) return;
    }
  });
}

/** Across and down, in pixels, or if under 1, as a share of what is in view. */
function distance({ key, shiftKey }: KeyboardEvent): [number, number] {
  const across = { ArrowLeft: -LINE, ArrowRight: LINE }[key];
  const pages = { PageUp: -0.85, PageDown: 0.85, " ": shiftKey ? -0.85 : 0.85 };
  const down = { ArrowUp: -LINE, ArrowDown: LINE, Home: -1e7, End: 1e7, ...pages }[key];
  return [across ?? 0, down ?? 0];
}
