/** The player's own calendar. A date is written "2027-01-05". */

const LOOK_MS = 20_000;

/** Of a time in UTC. */
export const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const inWords = (date: string, options: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });

/** A timer for midnight would be late after the machine has slept. */
export function onNewDay(listener: () => void, signal: AbortSignal): void {
  let day = today();
  const look = () => {
    if (day === today()) return;
    day = today();
    listener();
  };
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
