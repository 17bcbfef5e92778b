// The order, the filters, and the list of cases that match them.

import { call } from "./api.js";
import { $, button, element, text } from "./dom.js";
import { offerCategories } from "./form.js";
import { recall, remember } from "./storage.js";
import { STATES, counted, flagName, number } from "./words.js";

const BLANK = { search: "", state: "pending", flag: "", app: "", since: "", until: "" };
const TYPING_PAUSE_MS = 250;
const MOST_LISTED = 500;

// The filters in force. What is typed in the panel only previews, until it is applied.
let applied = { ...BLANK, ...recall("filters", "sessionStorage") };
let actions, after, timer;
let newest = 0;

export const view = () => ({ where: where(applied), order: $("order").value });
export const isNarrowed = () => Object.keys(BLANK).some((id) => applied[id] !== BLANK[id]);

export function wireFinder(given) {
  actions = given;
  $("order").value = recall("order", "sessionStorage") ?? "random";
  $("narrowed").hidden = !isNarrowed();
  $("order").addEventListener("change", () => {
    remember("order", $("order").value, "sessionStorage");
    if (!$("finder").hidden) list();
    actions.restart();
  });
  $("find").addEventListener("click", () => ($("finder").hidden ? openFinder() : closeFinder()));
  $("filters").addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(list, TYPING_PAUSE_MS);
  });
  $("search").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) $("apply").click();
  });
  $("more").addEventListener("click", () => list(after));
  $("apply").addEventListener("click", () => {
    apply(typed());
    actions.restart();
  });
  $("clear").addEventListener("click", () => {
    apply(BLANK);
    actions.restart();
  });
}

export async function loadChoices() {
  const { flags, apps, categories } = await call("overview");
  offer("flag", flags, flagName);
  offer("app", apps, (app) => app);
  offerCategories(Object.keys(categories));
}

export function openFinder() {
  if ($("finder").hidden) {
    for (const [id, value] of Object.entries(applied)) $(id).value = value;
    reveal(true);
    loadChoices().catch(complain);
    list();
  }
  $("search").focus();
}

export function closeFinder() {
  reveal(false);
}

function reveal(open) {
  clearTimeout(timer);
  $("finder").hidden = !open;
  $("find").ariaExpanded = open;
}

const typed = () => Object.fromEntries(Object.keys(BLANK).map((id) => [id, $(id).value.trim()]));
const complain = (error) => ($("match-count").textContent = error.message);

function apply(filters) {
  applied = filters;
  remember("filters", applied, "sessionStorage");
  $("narrowed").hidden = !isNarrowed();
  closeFinder();
}

function where({ search, state, flag, app, since, until }) {
  return {
    status: state || null,
    search: search || null,
    flag: flag || null,
    app: app || null,
    since: midnight(since, 0),
    until: midnight(until, 1),
  };
}

/** Days are the reviewer's own, like every time on the page. */
function midnight(day, later) {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + later);
  return time.toJSON();
}

function offer(id, counts, name) {
  const chosen = $("finder").hidden ? applied[id] : $(id).value;
  const options = Object.entries(counts).map(
    ([value, count]) => new Option(`${name(value).slice(0, 60)} (${number(count)})`, value),
  );
  $(id).replaceChildren(new Option("Any", ""), ...options);
  $(id).value = chosen;
}

async function list(from = null) {
  const mine = ++newest;
  const filters = typed();
  let found;
  try {
    found = await call("find", { where: where(filters), order: $("order").value, after: from });
  } catch (error) {
    complain(error);
    return;
  }
  if (mine !== newest) return;
  if (!from) $("matches").replaceChildren();
  $("matches").append(...found.cases.map((match) => row(match, filters)));
  const listed = $("matches").children.length;
  after = found.next;
  $("more").hidden = !after || listed >= MOST_LISTED;
  $("match-count").textContent = after ? `The first ${listed} cases.` : `${counted(listed, "case")}.`;
}

function row({ id, question, answer, status }, filters) {
  const open = () => {
    apply(filters);
    actions.pick(id);
  };
  const cells = [text(question, "", "span"), text(answer, "soft", "span")];
  return element("li", "", button("quiet", open, ...cells, element("span", "soft", STATES[status])));
}
