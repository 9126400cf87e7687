/**
 * The second half of a double press would land on whatever the first half brought up, so it is
 * dropped, for every control. One that is meant to be pressed again and again has `data-repeats`.
 */

const DOUBLE_KEY_MS = 500;
const PRESSED_BY_SPACE = 'button, summary, [type="radio"], [type="checkbox"]';

const repeater = ({ target }: Event) => (target as Element).closest("[data-repeats], textarea");

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropSecondPresses(): void {
  let clicked: Element | null = null;
  let pressed: KeyboardEvent | undefined;

  const click = (event: MouseEvent) => {
    if (event.detail < 2) clicked = repeater(event);
    else if (!clicked || clicked !== repeater(event)) drop(event);
  };

  const key = (event: KeyboardEvent) => {
    const target = event.target as Element;
    const presses =
      event.key === "Enter" || (event.key === " " && target.matches(PRESSED_BY_SPACE));
    const quick = event.repeat || event.timeStamp - (pressed?.timeStamp ?? 0) < DOUBLE_KEY_MS;
    // A player who has moved the focus has chosen this control. Otherwise the page has.
    const unchosen = target === pressed?.target ? !repeater(event) : target.matches("[data-focus]");
    if (presses && event.key === pressed?.key && quick && unchosen) drop(event);
    else pressed = event;
  };

  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
  addEventListener("pointerdown", () => (pressed = undefined), true);
}
