// Builds the page. A string only ever becomes a text node.

export const $ = (id) => document.getElementById(id);

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

/** Someone else's words, which take their own direction. */
export function text(content, className = "text", tag = "p") {
  const made = element(tag, className);
  made.textContent = content;
  made.dir = "auto";
  return made;
}

export function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** Put [name, value] pairs in a description list, leaving out those with no value. */
export function describe(list, pairs) {
  const known = pairs.filter(([, value]) => value !== null && value !== undefined && value !== "");
  list.replaceChildren(
    ...known.flatMap(([name, value]) => [text(name, "", "dt"), text(value, "text", "dd")]),
  );
}

/** Show a dialog, and give the value of the button that closed it, or "" for Escape. */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
