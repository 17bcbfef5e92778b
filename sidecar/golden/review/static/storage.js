// What the browser remembers: preferences, and edits that the server does not have yet.

const DRAFT = "draft:";
const DRAFT_LIFE_MS = 7 * 24 * 3600 * 1000;

// A browser may refuse storage, or have none left. Then this tab still remembers.
const unstored = new Map();

export function recall(key, area = "localStorage") {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return JSON.parse(window[area].getItem(key));
  } catch {
    return null;
  }
}

/** A value of null forgets. */
export function remember(key, value, area = "localStorage") {
  unstored.delete(key);
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
  } catch {
    if (value !== null) unstored.set(key, value);
  }
}

export const draftOf = (id) => recall(DRAFT + id);
export const keepDraft = (id, draft) => remember(DRAFT + id, { ...draft, at: Date.now() });
export const dropDraft = (id) => remember(DRAFT + id, null);
export const closingLosesEdits = () => [...unstored.keys()].some((key) => key.startsWith(DRAFT));

export function dropOldDrafts() {
  let keys;
  try {
    keys = Object.keys(localStorage);
  } catch {
    return;
  }
  for (const key of keys.filter((key) => key.startsWith(DRAFT))) {
    if (!(Date.now() - recall(key)?.at < DRAFT_LIFE_MS)) remember(key, null);
  }
}
