// What this browser keeps. A game is its text log, under a key that names the version of this layout.

const ROOT = "clue-notepad:1:";
const MOST_REMEMBERED = 40;

/** @typedef {Record<string, string[]>} Fields */
/** @typedef {{past: string[], future: string[]}} Past */
/**
 * A form that has been submitted, and has not yet changed the log. `base` is the log that it was
 * filled in on. One that `isNew` makes a game of its own, and is not stored.
 * @typedef {{id: string, game: string, base: string | null, route: string, do: string, fields: Fields, isNew?: boolean}} Pending
 */

export class StorageRefused extends Error {
  message = "storage";
}

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(ROOT + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} value @returns {boolean} whether it was kept */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(ROOT + key);
    else localStorage.setItem(ROOT + key, value);
    return true;
  } catch {
    return false;
  }
}

/** @template T @param {string} key @param {T} otherwise @returns {T} */
function readJson(key, otherwise) {
  try {
    return JSON.parse(read(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} start */
function keysFrom(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(ROOT + start));
    return keys.map((key) => key.slice(ROOT.length)).sort();
  } catch {
    return [];
  }
}

/** It starts with the time, so that ids sort by age. @param {string} [after] even if the clock goes back */
export function newId(after = "0") {
  const time = Math.max(Date.now(), Number.parseInt(after, 10) + 1);
  return `${time}-${Math.random().toString(36).slice(2, 8)}`;
}

/** @param {string} game */
export const startOf = (game) => new Date(Number.parseInt(game, 10));

/** @param {string} game */
export const logOf = (game) => read(`log:${game}`);

/** @param {string | null} key @param {string} game or "" for any */
export const isLogKey = (key, game) => key?.startsWith(`${ROOT}log:${game}`) ?? true;

/** The newest first. */
export const games = () =>
  keysFrom("log:")
    .map((key) => key.slice("log:".length))
    .reverse();

/** @param {string} game @returns {Past} */
export const pastOf = (game) => readJson(`past:${game}`, { past: [], future: [] });

/**
 * The log comes first: to make space for it, what can be undone is given up.
 * @param {string} game @param {string} log @param {Past} past
 */
export function save(game, log, past) {
  if (!write(`log:${game}`, log)) {
    for (const key of [...keysFrom("past:"), "screens"]) write(key, null);
    if (!write(`log:${game}`, log)) throw new StorageRefused();
  }
  const recent = { past: past.past.slice(-MOST_REMEMBERED), future: past.future };
  if (!write(`past:${game}`, JSON.stringify(recent))) write(`past:${game}`, null);
}

/** @param {string} game */
export function remove(game) {
  for (const kind of ["log", "past", "drafts"]) write(`${kind}:${game}`, null);
  for (const pending of pendings(game)) settle(pending);
  write("screens", null);
}

/** The boxes of my own, the latest first. Each outlasts the game that it was made for. */
export const boxes = () =>
  keysFrom("box:")
    .map((key) => read(key) ?? "")
    .reverse();

/** @param {string} game @param {string} box or "" for none */
export const keepBox = (game, box) => write(`box:${game}`, box || null);

/** @param {string} name */
export const setting = (name) => read(`setting:${name}`) ?? "";

/** @param {string} name @param {string} value */
export const set = (name, value) => write(`setting:${name}`, value || null);

/** @type {Map<string, Record<string, Fields>>} this tab's own, which no other tab's taps may change */
const own = new Map();

/** Half-filled forms, by screen. @param {string} game @returns {Record<string, Fields>} */
export const draftsOf = (game) => own.get(game) ?? readJson(`drafts:${game}`, {});

/** @param {string} game @param {Record<string, Fields>} drafts */
export function keepDrafts(game, drafts) {
  const json = JSON.stringify(drafts);
  if (json !== JSON.stringify(draftsOf(game))) write(`drafts:${game}`, json);
  own.set(game, drafts);
}

/** @param {Pending} pending */
const keyOf = (pending) => `pending:${pending.game}:${pending.id}`;

/** @param {Pending} pending */
export const hold = (pending) => write(keyOf(pending), JSON.stringify(pending));

/** @param {Pending} pending */
export const settle = (pending) => write(keyOf(pending), null);

/** @param {string} game @returns {Pending[]} */
export const pendings = (game) => keysFrom(`pending:${game}:`).flatMap((key) => readJson(key, []));

/** @returns {import("./kept.js").Kept | null} */
export const screens = () => readJson("screens", null);

/** @param {import("./kept.js").Kept} kept */
export const keepScreens = (kept) => write("screens", JSON.stringify(kept));
