// What this browser keeps. A game is its text log.

import * as database from "./database.js";
import { forgetOld, takeInOld } from "./layout1.js";

export { changes, StorageRefused } from "./database.js";

const MOST_REMEMBERED = 40; // changes that can be undone
const STEPS_AT_A_TABLE = 10;
const GAMES_WITH_A_PAST = 5;
const MOST_SETTLED = 200;

/** @typedef {Record<string, string[]>} Fields */
/** @typedef {{past: string[], future: string[]}} Past */
/** @typedef {{game: string, log: string, past: Past, box?: string, link?: Link}} Saved */
/**
 * What ties a game to the host. All after `isAlone` is from when the two were last in step.
 * @typedef {object} Link
 * @property {string} name the table's
 * @property {string} phone my id there
 * @property {boolean} [isAlone] nobody shares it, and the host only keeps it once it is over
 * @property {boolean} [isOpen] the host has had it
 * @property {boolean} [isUnsent] the host has yet to take my record
 * @property {string} [log]
 * @property {string} [tag] of the host's record
 * @property {string} [mine] my record
 * @property {string} [header]
 * @property {string} [next] the name that its rematch gets
 * @property {{logged: string[][], changed: string[][], news: string, rematch: string}} [shared] for the screens
 */
/**
 * A form that has been submitted, and has not yet changed the log. `base` is the log that it was
 * filled in on. One that `isNew` makes a game of its own, and is not stored.
 * @typedef {{id: string, game: string, base: string | null, route: string, do: string, fields: Fields, isNew?: boolean}} Pending
 */

const { read, write, keysFrom } = database;

/** @template T @param {string | null | undefined} json @param {T} otherwise @returns {T} */
function parsed(json, otherwise) {
  try {
    return JSON.parse(json ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Read all that is stored, with whatever a page of layout 1 has left in localStorage. */
export const load = () => database.transact(null, (texts) => takeInOld(texts, newId));

/** Once, as the page starts. */
export function resume() {
  for (const [key, text] of database.leftUnsaved()) write(key, text);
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

/** The newest first. */
export const games = () =>
  keysFrom("log:")
    .map((key) => key.slice("log:".length))
    .reverse();

/** @param {string} game @returns {Past} */
export const pastOf = (game) => parsed(read(`past:${game}`), { past: [], future: [] });

/**
 * Store a game, and take the item that changed it off the queue, both or neither. Nothing is done
 * if another tab has changed the log from `before`, or the item. The log comes first: to make
 * space for it, what can be undone is given up.
 * @param {Saved} saved @param {string | null} before @param {Pending} [item]
 * @param {Link} [oldLink] which must be unchanged too
 * @returns {Promise<boolean>} whether it is stored
 */
export async function save({ game, log, past, box, link }, before, item, oldLink) {
  const recent = { past: past.past.slice(-MOST_REMEMBERED), future: past.future };
  const keys = [`log:${game}`, `table:${game}`, ...(item ? [keyOf(item), `settled:${game}`] : [])];
  /** @param {string[]} spared */
  const attempt = (spared) =>
    database.transact(keys, (texts) => {
      const stands = !item || texts.get(keyOf(item)) === JSON.stringify(item);
      const settled = parsed(texts.get(`settled:${game}`), /** @type {string[]} */ ([]));
      if (!stands || texts.get(`log:${game}`) !== before || settled.includes(item?.id ?? ""))
        return false;
      if (oldLink && texts.get(`table:${game}`) !== JSON.stringify(oldLink)) return false;
      if (link) texts.set(`table:${game}`, JSON.stringify(link));
      texts.set(`log:${game}`, log).set(`past:${game}`, JSON.stringify(recent));
      if (box !== undefined) texts.set(`box:${game}`, box || null);
      if (item) texts.set(keyOf(item), null);
      if (item)
        texts.set(`settled:${game}`, JSON.stringify([...settled, item.id].slice(-MOST_SETTLED)));
      for (const key of spared) texts.set(key, null);
      return true;
    });
  const old = before === null ? keysFrom("past:").slice(0, -GAMES_WITH_A_PAST) : [];
  return attempt(old).catch((error) => {
    if (error.message === "silent") throw error;
    return attempt([...keysFrom("past:"), `past:${game}`, "screens"]);
  });
}

/** @param {string} game */
export function remove(game) {
  for (const pending of pendings(game)) settle(pending);
  for (const kind of ["log", "past", "drafts", "settled", "table"]) write(`${kind}:${game}`, null);
  write("screens", null);
  forgetOld(game);
}

/** @param {string} game @returns {Link | null} */
export const linkOf = (game) => parsed(read(`table:${game}`), null);

/** @param {string} game @param {Link | null} link @param {Link | null} old which must still stand */
export const keepLink = (game, link, old) =>
  database.transact([`table:${game}`], (texts) => {
    const stands = (texts.get(`table:${game}`) ?? "null") === JSON.stringify(old);
    if (stands) texts.set(`table:${game}`, link && JSON.stringify(link));
  });

/** @param {number} bytes */
const secret = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    (byte % 32).toString(32),
  ).join("");

/** @param {string} [name] of a table that there may be already @returns {Link} */
export const newLink = (name = secret(20)) => ({ name, phone: secret(6) });

/** The steps of Undo and Redo that are carried over the changes of others. @param {string} game */
export function recentPastOf(game) {
  const { past, future } = pastOf(game);
  return { past: past.slice(-STEPS_AT_A_TABLE), future: future.slice(-STEPS_AT_A_TABLE) };
}

/** The boxes of my own, by the game that each was made for, which it outlasts. The latest first. */
export const boxes = () =>
  keysFrom("box:")
    .map((key) => /** @type {[string, string]} */ ([key.slice("box:".length), read(key)]))
    .reverse();

/** @param {string} game @param {string | null} box */
export const keepBox = (game, box) =>
  database.transact([], (texts) => texts.set(`box:${game}`, box));

/** @param {string} name */
export const setting = (name) => read(`setting:${name}`) ?? "";

/** @param {string} name @param {string} value */
export const set = (name, value) => write(`setting:${name}`, value || null);

/** @type {Map<string, Record<string, Fields>>} this tab's own, which no other tab's taps may change */
const own = new Map();

/** Half-filled forms, by screen. @param {string} game @returns {Record<string, Fields>} */
export const draftsOf = (game) => own.get(game) ?? parsed(read(`drafts:${game}`), {});

/** @param {string} game @param {Record<string, Fields>} drafts */
export function keepDrafts(game, drafts) {
  const json = JSON.stringify(drafts);
  if (json !== JSON.stringify(draftsOf(game))) write(`drafts:${game}`, json, false);
  own.set(game, drafts);
}

/** @param {Pending} pending */
const keyOf = (pending) => `pending:${pending.game}:${pending.id}`;

/** @param {Pending} pending */
export const hold = (pending) => write(keyOf(pending), JSON.stringify(pending));

/** @param {Pending} pending */
export const settle = (pending) => write(keyOf(pending), null);

/** A copy of an item may turn up again after a crash, so those that were saved are remembered.
 * @param {string} game @returns {Pending[]} */
export function pendings(game) {
  const settled = parsed(read(`settled:${game}`), /** @type {string[]} */ ([]));
  /** @type {Pending[]} */
  const held = keysFrom(`pending:${game}:`).flatMap((key) => parsed(read(key), []));
  return held.filter((pending) => !settled.includes(pending.id));
}

/** @returns {import("./kept.js").Kept | null} */
export const screens = () => parsed(read("screens"), null);

/** They can be drawn again, so a failure is passed over. @param {import("./kept.js").Kept} kept */
export const keepScreens = (kept) =>
  database
    .transact([], (texts) => texts.set("screens", JSON.stringify(kept)), false)
    .catch(() => {});
