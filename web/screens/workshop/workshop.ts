/** The way into the workshop, which is fetched only when it is opened. */
import { keepWorkshopForOffline } from "../../features/offline.ts";
import type { Screen, Visit } from "../../shell/screen.ts";
import { savedDraft } from "../../store/drafts.ts";
import { Editor } from "./editor.ts";
import { open as shelf } from "./shelf.ts";

export async function open(visit: Visit): Promise<Screen> {
  keepWorkshopForOffline().catch(() => {}); // Where service workers are denied, it is not kept.
  const id = visit.asked.get("workshop");
  if (!id) return shelf(visit);
  const draft = await savedDraft(id);
  visit.signal.throwIfAborted();
  return new Editor(draft, visit);
}
