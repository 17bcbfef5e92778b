// Shows the chunks, each with the sentences that the judge tied to it.

import { $, element, text } from "./dom.js";
import { VERDICTS } from "./words.js";

const MOST_QUOTED = 8;
const KEYS = 9;

export const sourceBoxes = () => [...$("sources").querySelectorAll("input")];

export function showSources({ event, result }, sentences) {
  const chunks = event.contexts ?? [];
  const grades = new Map(result?.contexts.map((grade) => [grade.id, grade.relevant]));
  $("sources").replaceChildren();
  chunks.forEach((chunk, index) => {
    const tied = sentences.filter((sentence) => sentence.evidence.includes(chunk.id));
    $("sources").append(source(chunk, index, grades.get(chunk.id), tied));
  });
  $("evidence").scrollTop = 0;
  $("none-choice").hidden = !chunks.length;
  $("no-sources").hidden = chunks.length > 0;
  $("no-sources").textContent = event.contexts
    ? "The search found no source for this question."
    : "The application did not say which sources it used.";
}

export function pointAt(index) {
  $("sources").children[index].focus();
}

function source(chunk, index, relevant, tied) {
  const box = element("input");
  box.type = "checkbox";
  box.value = chunk.id;
  box.ariaLabel = `Source ${index + 1} helps`;
  const key = index < KEYS && element("kbd", "", index + 1);
  if (key) box.ariaKeyShortcuts = index + 1;
  const name = element("bdi", "soft", chunk.id.slice(0, 120));
  const absent = chunk.text === null ? "Only its name was sent." : "This source is blank.";
  const card = element(
    "li",
    "source card stack",
    element(
      "div",
      "row spread",
      element("h3", "", `Source ${index + 1} `, name),
      element("label", "choice quiet small", box, "Helps", key),
    ),
    tied.length > 0 && element("ul", "field", ...tied.slice(0, MOST_QUOTED).map(quote)),
    relevant === false && element("p", "soft", "The judge thinks that it is off the subject."),
    chunk.text?.trim() ? text(chunk.text) : element("p", "soft", absent),
  );
  card.tabIndex = -1;
  return card;
}

function quote({ verdict, text: words }) {
  const tag = element("span", `tag ${verdict === "supported" ? "good" : verdict}`);
  tag.textContent = VERDICTS[verdict];
  return element("li", "", tag, text(words, "soft", "span"));
}
