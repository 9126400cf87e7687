/** Hands the player a file with everything that they have. */
import { Refusal } from "../engine/refusal.ts";
import { today } from "../shell/days.ts";
import { download, MOST_EXPORT_BYTES } from "../shell/files.ts";
import { allDrafts } from "../store/drafts.ts";
import { exportAll } from "../store/exporting.ts";
import { allSketches } from "../store/sketches.ts";

export async function downloadExport(): Promise<void> {
  let unread: unknown;
  const note = (error: unknown) => {
    unread = error;
    return [];
  };
  const [sketches, drafts] = [await allSketches().catch(note), await allDrafts().catch(note)];
  const file = new Blob([exportAll(sketches, drafts)]);
  if (file.size > MOST_EXPORT_BYTES) {
    throw new Refusal(
      `This export would be over ${MOST_EXPORT_BYTES / 1e6} MB, which is more than can be imported. Remove some sketches first.`,
    );
  }
  download(`understory-${today()}.json`, file);
  if (unread)
    throw new Refusal(
      "Your sketches or your workshop’s packs could not be read, so this export has all but them.",
      unread,
    );
}
