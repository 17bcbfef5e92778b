// Connects the controls, and starts.

import { call, takeToken } from "./api.js";
import { $, ask } from "./dom.js";
import { loadChoices, wireFinder } from "./finder.js";
import { wireForm } from "./form.js";
import { wireKeys } from "./keys.js";
import { say } from "./screen.js";
import * as sitting from "./sitting.js";
import { closingLosesEdits, dropOldDrafts, recall, remember } from "./storage.js";

const TICK_MS = 3000;
const TICKS_A_REPORT = 5;

const restart = () => sitting.next({ restart: true });
const buttons = {
  accept: () => sitting.decide("accepted"),
  reject: () => sitting.decide("rejected"),
  skip: sitting.skip,
  back: sitting.back,
  undo: sitting.undo,
  again: restart,
};

takeToken();
addEventListener("hashchange", () => takeToken() && location.reload());
dropOldDrafts();
wireForm();
wireKeys();
wireFinder({
  restart: () => sitting.step(restart),
  pick: (id) => sitting.step(() => sitting.pick(id)),
});
for (const [id, work] of Object.entries(buttons)) {
  $(id).addEventListener("click", sitting.once(work));
}
// Left there, "saved" would seem to be about these new edits.
$("case").addEventListener("input", () => say(""));
$("help").addEventListener("click", () => ask($("guide")));
$("reviewer").value = recall("reviewer") ?? "";
$("reviewer").addEventListener("input", () => remember("reviewer", $("reviewer").value));

addEventListener("beforeunload", (event) => closingLosesEdits() && event.preventDefault());
addEventListener("pagehide", () => call("hold", {}, { keepalive: true }).catch(() => {}));

let ticks = 0;
setInterval(() => {
  ticks += 1;
  if (document.querySelector("dialog#sign-in[open]")) return;
  if (sitting.isAway() || ticks % TICKS_A_REPORT === 0) sitting.report();
  else if (!document.hidden) sitting.lookForNewCases();
}, TICK_MS);

sitting.step(sitting.resume);
// Without them only the suggestions are missing, and Find asks again.
loadChoices().catch(() => {});
