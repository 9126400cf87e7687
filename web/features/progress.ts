/** Takes finished games into the player's progress, and asks Python what that comes to. */
import { ask, type PackRef, Ruled } from "../engine/bridge.ts";
import { painted } from "../engine/jobs.ts";
import type { Story } from "../engine/types.ts";
import { progress } from "../store/lists.ts";
import { offeredPacks } from "../store/packs.ts";
import { isTaskStale, tasks, unrecorded } from "../store/progress.ts";

let recording = Promise.resolve();

/** Whatever way they came: played here, in an earlier release, or by a link or a file. */
export function recordFinished(): Promise<void> {
  recording = recording.catch(() => {}).then(record);
  return recording;
}

async function record(): Promise<void> {
  for (const [index, { save: text, summary, updated }] of unrecorded().entries()) {
    if (index) await painted();
    const { id, edition } = judge(summary);
    try {
      const time = Math.floor(updated);
      progress.extend(id, await ask("progress.entries", { text, id, edition, time }));
    } catch (error) {
      // One that will not open, or whose pack is not here, waits. Opening it tells the player why.
      if (!(error instanceof Ruled)) throw error;
    }
  }
}

/** The edition whose letters a game's player gets. */
export const judge = ({ pack, edition }: { pack: string; edition: string }): PackRef =>
  offeredPacks().find(({ id }) => id === pack) ?? { id: pack, edition };

export async function entriesOf(pack: string): Promise<string[]> {
  await recordFinished();
  return progress.of(pack);
}

export async function storyOf({ id, edition }: PackRef): Promise<Story> {
  const entries = await entriesOf(id);
  const story = await ask("progress.story", { id, edition, entries });
  const told = { task: story.task, letters: story.letters.length, entries: entries.length };
  if (entries.length && JSON.stringify(told) !== JSON.stringify(tasks.get(id))) tasks.put(id, told);
  return story;
}

export async function refreshTasks(): Promise<void> {
  await recordFinished();
  for (const pack of offeredPacks()) if (isTaskStale(pack.id)) await storyOf(pack);
}
