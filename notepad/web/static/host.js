// The way to the host's store of tables (see web/keeper.py). An export has none.

import { Unreachable, VERSION } from "./engine.js";
import * as store from "./store.js";

const [QUICK, LONG] = [8000, 35_000]; // milliseconds that an answer may take
const CLOCK_SLACK = 2000; // milliseconds that an answer's way may explain

/** The `operations` of a table after those that the phone had, or all of them if `isWhole`. The
 * `tag` stands for all that the host has now.
 * @typedef {{operations: string[], isWhole: boolean, tag: string, isKnown: boolean, time: number}} Heard */

/** @param {string} path @param {RequestInit} [options] @returns {Promise<any>} */
async function call(path, options = {}) {
  let said = "cut off";
  try {
    const signal = AbortSignal.timeout(QUICK);
    const response = await fetch(path, { cache: "no-store", signal, ...options });
    if (response.ok) return await response.json();
    if (response.status === 403) said = "locked";
    else if ([400, 410, 413, 429, 507].includes(response.status)) said = await response.text();
  } catch {
    // It is cut off.
  }
  throw new Unreachable(said);
}

const clockError = () => Number(store.setting("clock"));

/** The time by the host's clock, so that phones with wrong clocks still agree on it. */
export const now = () => Date.now() + clockError();

/** An answer that came quickly also sets the clock.
 * @param {string} name @param {string} tag @param {RequestInit} [options] @returns {Promise<Heard>} */
async function callTable(name, tag, options) {
  const asked = Date.now();
  const heard = await call(`tables/${encodeURIComponent(name)}?after=${tag}`, options);
  const isQuick = Math.abs(Date.now() - asked) < CLOCK_SLACK;
  if (isQuick && Math.abs(heard.time - now()) > CLOCK_SLACK)
    store.set("clock", String(heard.time - Date.now()));
  return heard;
}

/** @param {string} name */
export const tableOf = (name) => callTable(name, "");

/** It waits a while for a change. @param {string} name @param {string} tag @param {AbortController} stop */
export function tableAfter(name, tag, stop) {
  const timer = setTimeout(() => stop.abort(), LONG);
  return callTable(name, tag, { signal: stop.signal }).finally(() => clearTimeout(timer));
}

/** @param {string} name @param {string} tag @param {string[]} operations */
export const post = (name, tag, operations) =>
  callTable(name, tag, { method: "POST", body: operations.join("\n") });

/** @type {[string, string][]} the id and the log of each finished game, as last listed */
export let kept = [];

export async function listKept() {
  if (!VERSION) kept = await call("kept").catch(() => kept);
  return kept;
}

/** @param {string} name of a table, or the id of a kept game */
const keptPath = (name) => `kept/${encodeURIComponent(name.replace(/^\d+-/, ""))}`;

/** @param {string} name @param {string} body the log of a finished game that was not shared */
export const keep = (name, body) => call(keptPath(name), { method: "PUT", body });

/** @param {string} name */
export const deleteKept = (name) => call(keptPath(name), { method: "DELETE" });
