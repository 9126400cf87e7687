/** Packs that are being written. They are in IndexedDB, so that they cannot crowd out the saves. */
import { createStore, del, get, update, values } from "idb-keyval";
import { digest } from "ohash";
import * as v from "valibot";
import { Refusal } from "../engine/refusal.ts";
import type { Papers } from "../engine/types.ts";
import { tell } from "./news.ts";
import { ENTRY_VERSION, updated, versioned } from "./shelf.ts";
import { newId, PREFIX, storageIsDenied } from "./storage.ts";

const byName = v.record(v.string(), v.string());

export const draftSchema = v.object({
  id: v.string(),
  texts: byName,
  pictures: byName,
  updated,
  /** How many changes it has had from each tab. They show whether one state grew from another. */
  edits: v.record(v.string(), v.number()),
});

export type Draft = v.InferOutput<typeof draftSchema>;

const THIS_TAB = newId();

/** What the database would not take. */
const unsaved = new Map<string, Draft>();

const store = createStore(`${PREFIX}drafts`, "drafts");
const otherTabs = new BroadcastChannel(`${PREFIX}drafts`);
otherTabs.onmessage = () => tell("drafts");

const isDraft = (entry: unknown) => v.is(versioned, entry) && v.is(draftSchema, entry);

export const includes = (draft: Draft, other: Draft) =>
  Object.entries(other.edits).every(([tab, count]) => count <= (draft.edits[tab] ?? 0));

export const edited = (draft: Draft, { texts, pictures }: Papers): Draft => ({
  id: draft.id,
  texts,
  pictures,
  updated: Date.now(),
  edits: { ...draft.edits, [THIS_TAB]: (draft.edits[THIS_TAB] ?? 0) + 1 },
});

export const newDraft = (papers: Papers) =>
  edited({ ...papers, id: newId(), updated: 0, edits: {} }, papers);

export const hasUnsavedDrafts = () => unsaved.size > 0;

export const isDraftUnsaved = (id: string) => unsaved.has(id);

export async function allDrafts(): Promise<Draft[]> {
  const stored = storageIsDenied ? [] : (await values(store)).filter(isDraft);
  const byId = new Map<string, Draft>(stored.map((draft) => [draft.id, draft]));
  return [...new Map([...byId, ...unsaved]).values()].sort((a, b) => b.updated - a.updated);
}

export async function savedDraft(id: string): Promise<Draft> {
  const draft = unsaved.get(id) ?? (storageIsDenied ? undefined : await get(id, store));
  if (isDraft(draft)) return draft;
  throw new Refusal("That pack is not in this browser’s workshop. To pass one on, use Send.");
}

/**
 * Returns it as it now stands: further on, if another tab has gone on from it; or under a new id, if
 * the two have gone different ways. If the database will not take it, it is kept in memory.
 */
export async function keepDraft(draft: Draft): Promise<Draft> {
  const held = unsaved.get(draft.id);
  try {
    const kept = await placed(draft);
    if (held && includes(draft, unsaved.get(draft.id) ?? held)) unsaved.delete(draft.id);
    otherTabs.postMessage(null);
    return kept;
  } catch {
    if (includes(draft, unsaved.get(draft.id) ?? draft)) unsaved.set(draft.id, draft);
    return draft;
  } finally {
    if (unsaved.has(draft.id) !== Boolean(held)) tell("saving");
  }
}

async function placed(draft: Draft): Promise<Draft> {
  let there: unknown = draft;
  const merge = (old: unknown) => {
    if (old !== undefined && !(isDraft(old) && includes(draft, old))) there = old;
    return there === draft ? { ...draft, version: ENTRY_VERSION } : old;
  };
  await update(draft.id, merge, store);
  if (isDraft(there) && includes(there, draft)) return there;
  return placed({ ...draft, id: digest(JSON.stringify([draft.id, draft.edits])).slice(0, 12) });
}

export async function retryDrafts(): Promise<void> {
  for (const draft of [...unsaved.values()]) await keepDraft(draft);
}

export async function deleteDraft(id: string): Promise<void> {
  if (unsaved.delete(id)) tell("saving");
  if (!storageIsDenied) await del(id, store);
  otherTabs.postMessage(null);
}
