// One reviewer's way through the cases: on, back, deciding and undoing.

import { Refusal, call } from "./api.js";
import { $ } from "./dom.js";
import { isNarrowed, view } from "./finder.js";
import { baseRevision, hasVerdict, keepEdits, offerCategories, opinion } from "./form.js";
import { askAboutConflict, say, showCase, showEnd, showProgress, warn } from "./screen.js";
import { dropDraft, keepDraft, recall, remember } from "./storage.js";
import { STATES } from "./words.js";

const MOST_REMEMBERED = 100;
const GONE = 410;
const SHARED = "Another reviewer has this case open too.";
const AWAY = "The server is not answering. Your edits are kept here, and this page keeps trying.";

// It outlives a reload. `trail` holds ids, and `decisions` what an undo needs.
const memory = { current: null, trail: [], decisions: [], count: 0 };
Object.assign(memory, recall("sitting", "sessionStorage"));

let shown = null;
let started = false;
let steps = Promise.resolve();
let waiting = 0;
let polling = 0;

export const isAway = () => $("trouble").textContent === AWAY;
const followsTheDraw = () => !isNarrowed() && view().order === "random";

/** Steps run one at a time. Meanwhile the case takes no input, which would land on the wrong one. */
export function step(work) {
  waiting += 1;
  settle();
  steps = steps.then(async () => {
    const before = shown;
    try {
      await work();
      warn(shown?.shared ? SHARED : "");
    } catch (error) {
      if (error instanceof Refusal) warn(error.status ? error.message : AWAY);
      else reportError(error);
    }
    waiting -= 1;
    settle();
    if (shown !== before) arrive();
    if (!waiting) report();
  });
}

/** For buttons and keys: a second press before the first has finished is dropped. */
export const once = (work) => () => waiting > polling || step(work);

export async function resume() {
  if (memory.current) await revisit(memory.current);
  if (!shown) await next();
}

export async function next(options = {}) {
  const dealt = await call("next", { ...view(), ...options });
  moveTo(dealt.shown);
  if (!shown) showEnd(dealt, followsTheDraw());
}

export async function skip() {
  await next({ skip: shown.case.id });
  say("Skipped.");
}

export async function pick(id) {
  moveTo(await call("pick", { id }));
}

export async function back() {
  await revisit(memory.trail.at(-1));
  memory.trail.pop();
  say("");
}

export async function decide(status) {
  const { id } = shown.case;
  if (shown.in_draw && shown.judge_says_faithful !== null && !hasVerdict()) {
    say("First say whether the judge is right: Y, N, or X if you can’t tell.");
    $("verdict").scrollIntoView({ block: "nearest" });
    return;
  }
  keepEdits();
  const review = { ...opinion(), status, reviewer: $("reviewer").value || null };
  say("Not saved yet.");
  let saved = await unlessGone(call("save", { id, revision: baseRevision(), review }));
  if (!saved) {
    dropDraft(id);
    return next();
  }
  while (saved.conflict) {
    const theirs = saved.shown.case;
    if (!theirs.can_undo) return lookAgain(saved.shown);
    const choice = await askAboutConflict(theirs);
    if (!choice) return;
    if (choice === "theirs") return finish(saved.shown, "Their review stands.");
    saved = await call("save", { id, revision: theirs.revision, review });
  }
  push(memory.decisions, { id, revision: saved.shown.case.revision });
  memory.count += 1;
  if (review.category) offerCategories([review.category]);
  await finish(saved.shown, `${STATES[status]} and saved.`);
}

export async function undo() {
  const { id, revision } = memory.decisions.at(-1);
  const before = await unlessGone(call("undo", { id, revision }));
  memory.decisions.pop();
  if (!before) return;
  if (before.conflict) return say("That case has been changed since, so it was left as it is.");
  const restored = before.shown.case.revision;
  for (const earlier of memory.decisions) {
    if (earlier.id === id && earlier.revision === revision - 1) earlier.revision = restored;
  }
  memory.count -= 1;
  // Undo takes back the decision, and not the work that went into it.
  keepDraft(id, { revision: restored, review: before.undone });
  if (memory.trail.at(-1) === id) memory.trail.pop();
  show(before.shown);
  say("Undone. Your edits are still here.");
}

/** Tell the server that the case is still open, and catch up with what others have done. */
export async function report() {
  if (waiting) return;
  const open = shown;
  try {
    const standing = await call("hold", { id: open?.case.id ?? null });
    showProgress(standing.statuses, memory.count);
    if (waiting || open !== shown) return;
    const returned = isAway();
    if (returned || ["", SHARED].includes($("trouble").textContent)) {
      warn(standing.shared ? SHARED : "");
    }
    if (returned && !started) step(resume);
    else if (returned) say("The server is back. You can carry on.");
  } catch (error) {
    if (error.status === 0) warn(AWAY);
  }
}

export function lookForNewCases() {
  if (!started || shown || waiting || !followsTheDraw()) return;
  // Nobody asked for this step, so it must not swallow a key.
  polling = 1;
  step(() => next().finally(() => (polling = 0)));
}

async function finish(saved, words) {
  dropDraft(saved.case.id);
  // If the next case cannot be had, this one stays, as it now is.
  show(saved);
  say(words);
  await next();
}

/** Nobody's review is in the way, but the case is no longer quite what was on the screen. */
function lookAgain(changed) {
  keepDraft(changed.case.id, { revision: changed.case.revision, review: opinion() });
  show(changed);
  say("This case changed while it was open. Check it, then decide again.");
}

async function revisit(id) {
  const found = await unlessGone(call("revisit", { id }));
  if (found) show(found);
  else dropDraft(id);
}

async function unlessGone(request) {
  try {
    return await request;
  } catch (error) {
    if (error.status !== GONE) throw error;
    say(error.message);
    return null;
  }
}

function moveTo(following) {
  if (shown && shown.case.id !== following?.case.id) push(memory.trail, shown.case.id);
  show(following);
}

function show(following) {
  [shown, started] = [following, true];
  memory.current = shown?.case.id ?? null;
  if (shown) showCase(shown);
}

function push(list, item) {
  if (list.push(item) > MOST_REMEMBERED) list.shift();
}

function settle() {
  remember("sitting", memory, "sessionStorage");
  $("case").inert = waiting > 0;
  document.querySelector("main").ariaBusy = waiting > 0;
  for (const id of ["accept", "reject", "skip"]) $(id).disabled = !shown;
  $("back").disabled = !memory.trail.length;
  $("undo").disabled = !memory.decisions.length;
}

function arrive() {
  // Someone who has already moved on to the filters or their name is left there.
  if (document.activeElement.matches("#reviewer, #finder:not([hidden]) *")) return;
  $(shown ? "question" : "empty").focus({ preventScroll: true });
  scrollTo(0, 0);
}
