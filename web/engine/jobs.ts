/** Long work in Python, cut into slices so that a click never waits for it. */
import { ask } from "./bridge.ts";
import type { Operations, Progress } from "./types.ts";

const SLICE_MS = 8;

/** Resolves with nothing if `signal` is aborted first. */
export async function work<Job extends Operations["advice.start"][0]["job"]>(
  job: Job,
  of: Omit<Operations["advice.start"][0], "job">,
  signal: AbortSignal,
  report?: (share: number) => void,
): Promise<Progress[Job] | undefined> {
  await painted();
  if (signal.aborted) return;
  await ask("advice.start", { job, ...of });
  let sliceEnds = performance.now() + SLICE_MS;
  while (!signal.aborted) {
    const step = await ask("advice.resume", { job });
    if (job in step) return step[job];
    if (performance.now() > sliceEnds) {
      report?.(step.share);
      await nextTask();
      sliceEnds = performance.now() + SLICE_MS;
    }
  }
}

export async function painted(): Promise<void> {
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await nextTask();
}

/** Unlike a timer, this is not slowed when it is nested. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
