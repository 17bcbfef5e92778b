// The reviewer's edits. Each one is kept in the browser at once, until the server has it.

import { $, element } from "./dom.js";
import { sourceBoxes } from "./sources.js";
import { draftOf, dropDraft, keepDraft } from "./storage.js";
import { STATES, WHY_NO_VERDICT } from "./words.js";

const TEXTS = { corrected_answer: "correction", category: "category", note: "note" };

let shown = null;
let revision = 0;

/** The revision that the edits started from. Saving against it shows up anyone else's change. */
export const baseRevision = () => revision;
export const hasVerdict = () => $("yes").checked || $("no").checked || $("unsure").checked;

// "Yes" agrees with the judge. Where it has no opinion, "yes" calls the answer faithful.
const yesMeans = () => shown.judge_says_faithful ?? true;

export function showForm(next, marks) {
  shown = next;
  const item = shown.case;
  $("verdict").hidden = Boolean(item.draft) || !item.event.answer.trim();
  const [statement, question] = findingOf(shown, marks);
  $("finding").replaceChildren(statement, " ", element("strong", "", question));
  $("yes-text").textContent = shown.judge_says_faithful === null ? "Yes" : "Yes, I agree";
  $("no-text").textContent = yesMeans() ? "No, not all of it" : "No, it is all backed up";
  $("edit-text").textContent = item.event.answer.trim() ? "Edit the answer" : "Write it";
  const { status, reviewer, random_order } = item.review;
  $("prior").hidden = status === "pending";
  $("prior").replaceChildren(
    element("span", "tag good", STATES[status]),
    ...(reviewer ? [" by ", element("bdi", "", reviewer)] : []),
    shown.in_draw && !random_order ? " Now it is in the random sample, so please confirm it." : "",
  );
  load();
}

export function opinion() {
  const ticked = sourceBoxes().filter((box) => box.checked);
  const texts = Object.entries(TEXTS).map(([name, id]) => [name, $(id).value || null]);
  return {
    faithful: $("yes").checked ? yesMeans() : $("no").checked ? !yesMeans() : null,
    relevant_chunk_ids: ticked.length || $("none").checked ? ticked.map((box) => box.value) : null,
    ...Object.fromEntries(texts),
  };
}

export function keepEdits() {
  keepDraft(shown.case.id, { revision, review: opinion(), unsure: $("unsure").checked });
  $("unsaved").hidden = false;
  hint();
}

export function offerCategories(names) {
  const known = [...$("categories").options].map((option) => option.value);
  const all = [...new Set([...names, ...known])].slice(0, 200);
  $("categories").replaceChildren(...all.map((name) => new Option(name, name)));
}

export function wireForm() {
  $("case").addEventListener("input", ({ target }) => {
    if (target.type === "checkbox") keepTicksConsistent(target);
    keepEdits();
  });
  $("edit").addEventListener("click", () => {
    const box = $("correction");
    if (!box.value) box.value = shown.case.event.answer;
    box.focus();
    hint();
  });
  $("discard").addEventListener("click", () => {
    dropDraft(shown.case.id);
    load();
    $("question").focus();
  });
}

function load() {
  const item = shown.case;
  const draft = draftOf(item.id);
  const review = draft?.review ?? item.review;
  revision = draft?.revision ?? item.revision;
  $("yes").checked = review.faithful === yesMeans();
  $("no").checked = review.faithful === !yesMeans();
  $("unsure").checked = Boolean(draft?.unsure);
  const proposed = !draft && review.status === "pending" ? item.draft?.relevant_chunk_ids : null;
  const marked = review.relevant_chunk_ids ?? proposed;
  for (const box of sourceBoxes()) box.checked = Boolean(marked?.includes(box.value));
  $("none").checked = marked?.length === 0;
  for (const [name, id] of Object.entries(TEXTS)) $(id).value = review[name] ?? "";
  $("unsaved").hidden = !draft;
  hint();
}

function keepTicksConsistent(changed) {
  const none = $("none");
  for (const box of sourceBoxes()) {
    if (changed === none) box.checked = false;
    else if (box.value === changed.value) box.checked = changed.checked;
  }
  if (changed !== none) none.checked = false;
}

function hint() {
  const plain = (words) => words.trim().split(/\s+/).join(" ");
  const given = plain($("correction").value);
  let words = "Future answers will be compared with this one.";
  if (!given) words = "Optional. Left empty, the test has no answer to compare with.";
  else if (given === plain(shown.case.event.answer) && !opinion().faithful) {
    words = "Unchanged, so it will not be kept as the right answer.";
  }
  $("correction-hint").textContent = words;
}

function findingOf({ case: item, judge_says_faithful }, marks) {
  if (judge_says_faithful === null) {
    return [WHY_NO_VERDICT[item.result?.outcome] ?? "", "Do the sources back up all of it?"];
  }
  if (judge_says_faithful) return ["The judge says the sources back it all up.", "Is that right?"];
  const what = ["something is", "the marked sentence is"][marks] ?? "the marked sentences are";
  return [`The judge says ${what} not backed up.`, "Is that right?"];
}
