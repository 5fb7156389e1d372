// The way to the host's keeper of tables (see web/keeper.py). An export has none.

import { Unreachable, VERSION } from "./engine.js";

const [QUICK, LONG] = [8000, 35_000]; // milliseconds that an answer may take

/** A table as the host has it. `text` is null if it has none. The rematch has the name `next`.
 * @typedef {{text: string | null, tag: string, next: string, goesOn: boolean}} Heard */

/** @param {string} path @param {RequestInit} [options] @returns {Promise<any>} */
async function call(path, options = {}) {
  let said = "cut off";
  try {
    const signal = AbortSignal.timeout(QUICK);
    const response = await fetch(path, { cache: "no-store", signal, ...options });
    if (response.ok) return await response.json();
    if (response.status === 403) said = "locked";
    else if ([400, 413, 429, 507].includes(response.status)) said = await response.text();
  } catch {
    // It is cut off.
  }
  throw new Unreachable(said);
}

/** @param {string} name */
const pathOf = (name) => `tables/${encodeURIComponent(name)}`;

/** @param {string} name @returns {Promise<Heard>} */
export const tableOf = (name) => call(pathOf(name));

/** It waits a while for a change.
 * @param {string} name @param {string} tag @param {AbortController} stop @returns {Promise<Heard>} */
export function tableAfter(name, tag, stop) {
  const timer = setTimeout(() => stop.abort(), LONG);
  const heard = call(`${pathOf(name)}?after=${tag}`, { signal: stop.signal });
  return heard.finally(() => clearTimeout(timer));
}

/** It is taken only if the table still has that tag.
 * @param {string} name @param {string} tag @param {string} body @returns {Promise<Heard>} */
export const offer = (name, tag, body) =>
  call(`${pathOf(name)}?after=${tag}`, { method: "PUT", body });

/** @type {[string, string][]} the id and the log of each finished game, as last listed */
export let kept = [];

export async function listKept() {
  if (!VERSION) kept = await call("kept").catch(() => kept);
  return kept;
}

/** @param {string} name of a table, or the id of a kept game */
export const deleteKept = (name) =>
  call(`kept/${encodeURIComponent(name.replace(/^\d+-/, ""))}`, { method: "DELETE" });
