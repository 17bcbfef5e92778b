// Talks to the server.

import { $, ask } from "./dom.js";
import { recall, remember } from "./storage.js";

const TIMEOUT_MS = 40000;
const SILENCE = "The server is not answering.";

export class Refusal extends Error {
  /** A `status` of 0 means that the server did not answer. */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The token comes after the #, which a browser sends to no one. It leaves the address at once. */
export function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  remember("token", token, "sessionStorage");
  history.replaceState(null, "", location.pathname);
  return true;
}

let asking = null;

async function askForToken() {
  $("token-wrong").hidden = !recall("token", "sessionStorage");
  $("token").value = "";
  await ask($("sign-in"));
  remember("token", $("token").value.trim().replace(/[^!-~]/g, "?"), "sessionStorage");
  asking = null;
}

/** The name by which the server knows this tab. It outlives a reload. */
function tab() {
  if (!recall("tab", "sessionStorage")) {
    remember("tab", crypto.getRandomValues(new Uint32Array(4)).join("-"), "sessionStorage");
  }
  return recall("tab", "sessionStorage");
}

// Half of a surrogate pair cannot be stored.
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

export async function call(action, body = {}, options = {}) {
  const headers = { "Content-Type": "application/json" };
  const token = recall("token", "sessionStorage");
  if (token) headers.Authorization = `Bearer ${token}`;
  let response, reply;
  try {
    response = await fetch(`api/${action}`, {
      method: "POST",
      headers,
      body: JSON.stringify({ ...body, tab: tab() }, wellFormed),
      // Under the page's own policy, some browsers would send "Origin: null".
      referrerPolicy: "strict-origin",
      referrer: "",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...options,
    });
    reply = await response.text();
  } catch {
    throw new Refusal(0, SILENCE);
  }
  if (response.status === 401) {
    await (asking ??= askForToken());
    return call(action, body, options);
  }
  // A proxy answers so for a server that is gone.
  if ([502, 504].includes(response.status)) throw new Refusal(0, SILENCE);
  if (!response.ok) throw new Refusal(response.status, reply.slice(0, 300));
  return JSON.parse(reply);
}
