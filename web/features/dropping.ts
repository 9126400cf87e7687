/** A pack, a save or an export can be dropped on any screen. */
import { whole } from "../engine/fetching.ts";
import { dropped, type Given } from "../shell/given-files.ts";
import { attempt } from "../shell/shell.ts";

type Taker = (given: Given) => Promise<unknown>;

const usual: Taker = async (given) => (await whole(import("./opening.ts"))).openFiles(given);
let taker = usual;

/** For as long as a screen is open. */
export function takeDrops(own: Taker, signal: AbortSignal): void {
  if (signal.aborted) return;
  taker = own;
  signal.addEventListener("abort", () => (taker = usual));
}

export function watchDrops(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const coming = dropped(event.dataTransfer);
    void attempt(async () => taker(await coming));
  };
  addEventListener("drop", drop, true);
}
