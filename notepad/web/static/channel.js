// The way to one table's operations: post some, and follow them all from the start. An ntfy relay
// and `clue web` (see web/table_store.py) take the same two calls.
//
// A message is some lines, encrypted with the table's key. A line is an operation or, if that is too
// long for one message at a relay, a part of one: "+ID NUMBER COUNT TEXT.", with the full stop.

import { decrypted, encrypted, fromBase64, madeFrom, toBase64 } from "./encryption.js";
import { DECLARED, line, refusalIn, Unreachable, VERSION } from "./engine.js";
import * as store from "./store.js";

const RELAY = DECLARED.relay;
const LONGEST_MESSAGE = 4096; // characters at a relay
const LONGEST_TEXT = RELAY ? 2500 : Number.POSITIVE_INFINITY; // which fits in that, once encrypted
const LONGEST_RECORD = 524_288; // characters that are taken from a relay for one table
const ID = 20; // characters at the start of an operation

// All in milliseconds.
const POSTING = 8000; // that a post may take
const SILENCE = RELAY ? 60_000 : 4500; // without even a keepalive, after which the way is dead
const PAUSES = [200, 500, 1000, 2000]; // after so many failures in a row
const WAITS = [5000, 10_000, 20_000, 40_000, 60_000]; // after so many refusals by a busy relay
const BACKLOG = RELAY ? 1500 : 500; // of quiet, after which all earlier messages have come
const FILLING_IN = RELAY ? 5000 : 500; // at most, before a phone posts what the table has lost
const UNSEEN = 10_000; // that a hidden page keeps following, since each new start costs a request
const CLOCK_SLACK = 2000; // that the way and whole seconds may explain

export const CAN_SHARE = Boolean(RELAY || !VERSION);

/** The time by the relay or the host, so that phones with wrong clocks still agree on it. */
export const now = () => Date.now() + Number(store.setting("clock"));

/** Hears "change" when the table that is followed has more operations, or another trouble. */
export const changes = new EventTarget();
const tell = () => changes.dispatchEvent(new Event("change"));

/** @param {number} failures */
export const pauseAfter = (failures) => PAUSES[failures] ?? PAUSES.at(-1) ?? 0;

/** A relay counts the requests of a whole household, so all of this page's wait together. */
const busy = {
  until: 0,
  refusals: 0,
  get wait() {
    return Math.max(this.until - Date.now(), 0);
  },
  refused() {
    if (this.wait) return;
    const wait = WAITS[this.refusals++] ?? WAITS.at(-1) ?? 0;
    this.until = Date.now() + wait * (1 + Math.random() / 2);
  },
};

/** @param {string[]} operations @returns {string[]} as few messages as will hold them */
function textsOf(operations) {
  const lines = operations.flatMap((operation) => {
    const size = LONGEST_TEXT - 2 * ID;
    if (operation.length <= size) return [operation];
    const [id, count] = [operation.slice(0, ID), Math.ceil(operation.length / size)];
    const part = (/** @type {number} */ n) => operation.slice(n * size, (n + 1) * size);
    return Array.from({ length: count }, (_, n) => `+${id} ${n} ${count} ${part(n)}.`);
  });
  /** @type {string[]} */
  const texts = [];
  for (const each of lines) {
    const longer = `${texts.at(-1)}\n${each}`;
    if (texts.length && longer.length <= LONGEST_TEXT) texts[texts.length - 1] = longer;
    else texts.push(each);
  }
  return texts;
}

class Channel {
  /** @type {Set<string>} those that the table is known to have */
  operations = new Set();
  /** @type {Unreachable | null} why it cannot be followed */
  trouble = null;
  hasBacklog = false; // all that was posted earlier has come
  mayFillIn = false; // and no other phone seems to be posting what is missing
  isKnown = true; // false if the host says that it has no such game
  /** @type {Map<string, string[]>} of the operations that come in parts, by id */
  #parts = new Map();
  /** @type {Set<string>} the texts that were posted of a batch that is not yet through */
  #posted = new Set();
  /** @type {EventSource | null} */
  #source = null;
  #timers = { silence: 0, backlog: 0, fillIn: 0, again: 0 };
  #failures = 0;
  #size = 0;
  #key;
  #address;

  /** @param {string} name */
  constructor(name) {
    this.#key = RELAY || line ? madeFrom("key", name) : null;
    const atHost = line ? toBase64(line.request(name)) : encodeURIComponent(name);
    const topic = RELAY && toBase64(madeFrom("topic", name).slice(0, 24));
    this.#address = RELAY ? `${RELAY}/${topic}` : `tables/${atHost}`;
  }

  /** @param {string[]} operations */
  async post(operations) {
    for (const text of textsOf(operations).filter((each) => !this.#posted.has(each))) {
      await this.#postOne(this.#key ? toBase64(encrypted(text, this.#key)) : text);
      this.#posted.add(text);
    }
    this.#posted.clear();
    for (const each of operations) this.operations.add(each);
  }

  /** @param {string} body */
  async #postOne(body) {
    if (busy.wait) throw new Unreachable("busy");
    const address = this.#address + (RELAY ? "?firebase=no" : "");
    const options = { method: "POST", body, signal: AbortSignal.timeout(POSTING) };
    const response = await fetch(address, options).catch(() => null);
    if (!response) throw new Unreachable("cut off");
    if (response.ok) busy.refusals = 0;
    if (response.ok) return;
    if (!RELAY) throw new Unreachable(await refusalIn(response, "cut off"));
    if (response.status >= 500) throw new Unreachable("cut off");
    busy.refused();
    if (response.status === 429) throw new Unreachable("busy");
    throw new Unreachable("declined", { cause: response.status });
  }

  open() {
    this.close();
    if (busy.wait) return this.#failed("busy");
    const source = new EventSource(`${this.#address}/sse?since=all`);
    this.#source = source;
    this.#expectMore();
    source.onopen = (event) =>
      event instanceof MessageEvent && this.#opened(JSON.parse(event.data));
    source.onmessage = ({ data }) => this.#heard(data);
    source.addEventListener("keepalive", () => this.#expectMore());
    source.addEventListener("refusal", ({ data }) => this.#failed(data));
    source.onerror = () => {
      const isRefused = RELAY && source.readyState === EventSource.CLOSED && !this.#timers.backlog;
      if (isRefused) busy.refused();
      this.#failed(isRefused ? "busy" : "cut off");
    };
  }

  close() {
    this.#source?.close();
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#timers = { silence: 0, backlog: 0, fillIn: 0, again: 0 };
    [this.hasBacklog, this.mayFillIn] = [false, false];
  }

  /** The way is known to be dead, so the player is told at once. */
  giveUp() {
    this.#failures = Math.max(this.#failures, 2);
    this.#failed("cut off");
  }

  /** One lost connection is not worth a word. @param {string} said the name of a message */
  #failed(said) {
    this.close();
    if (said !== "cut off" || this.#failures > 1) this.trouble = new Unreachable(said);
    this.#timers.again = setTimeout(() => this.open(), busy.wait || pauseAfter(this.#failures++));
    tell();
  }

  #expectMore() {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = setTimeout(() => this.giveUp(), SILENCE);
  }

  /** The table may have forgotten since the last connection, so all is heard anew.
   * @param {{time: number, isKnown?: boolean}} told the time is in seconds */
  #opened({ time, isKnown = true }) {
    [this.operations, this.isKnown, this.trouble] = [new Set(), isKnown, null];
    [this.#failures, this.#size, busy.refusals] = [0, 0, 0];
    this.#parts.clear();
    if (Math.abs(1000 * time - now()) > CLOCK_SLACK)
      store.set("clock", String(Math.round(1000 * time - Date.now())));
    this.#afterQuiet();
  }

  /** Each phone waits a time of its own before it fills in, so that seldom more than one does. */
  #afterQuiet() {
    this.#expectMore();
    /** @param {"backlog" | "fillIn"} timer @param {"hasBacklog" | "mayFillIn"} flag @param {number} wait */
    const later = (timer, flag, wait) => {
      clearTimeout(this.#timers[timer]);
      if (this[flag]) return;
      this.#timers[timer] = setTimeout(() => {
        this[flag] = true;
        tell();
      }, wait);
    };
    later("backlog", "hasBacklog", BACKLOG);
    later("fillIn", "mayFillIn", BACKLOG + Math.random() * FILLING_IN);
    tell();
  }

  /** Anyone who knows the topic can post to it, so what does not decrypt is dropped.
   * @param {string} json */
  #heard(json) {
    let text = "";
    try {
      const { message } = JSON.parse(json);
      if (RELAY && message.length > LONGEST_MESSAGE) return;
      text = this.#key ? decrypted(fromBase64(message), this.#key) : message;
    } catch {
      return;
    }
    for (const each of text.split("\n")) {
      const operation = each.startsWith("+") ? this.#withPart(each) : each;
      if (!operation || this.operations.has(operation)) continue;
      this.#size += operation.length;
      if (!RELAY || this.#size <= LONGEST_RECORD) this.operations.add(operation);
      else this.trouble = new Unreachable("long");
    }
    this.#afterQuiet();
  }

  /** @param {string} part @returns {string} the operation, once it is whole */
  #withPart(part) {
    const [, id = "", n, count, text] = part.match(/^\+(\w+) (\d{1,3}) (\d{1,3}) (.*)\.$/) ?? [];
    const parts = this.#parts.get(id) ?? [];
    this.#parts.set(id, Object.assign(parts, { [Number(n)]: text }));
    return Object.keys(parts).length === Number(count) ? parts.join("") : "";
  }
}

/** @type {Map<string, Channel>} */
const channels = new Map();
/** @type {Channel | null} */
let followed = null;

/** @param {string} name of a table */
export function channelOf(name) {
  const channel = channels.get(name) ?? new Channel(name);
  channels.set(name, channel);
  return channel;
}

/** One table is followed at a time. @param {string} name "" for none */
export function follow(name) {
  const wanted = name && CAN_SHARE ? channelOf(name) : null;
  if (wanted === followed) return;
  followed?.close();
  followed = wanted;
  followed?.open();
}

/** Follows that table, and returns what it has, for a player who is about to join. @param {string} name */
export async function operationsOf(name) {
  const channel = channelOf(name);
  follow(name);
  while (
    !(channel.operations.size || channel.hasBacklog || channel.trouble || channel !== followed)
  )
    await new Promise((over) => setTimeout(over, 50));
  if (channel.trouble && channel.trouble.message !== "alone") throw channel.trouble;
  return [...channel.operations];
}

let hidden = { since: 0, timer: 0 };
document.addEventListener("visibilitychange", () => {
  clearTimeout(hidden.timer);
  if (document.hidden)
    hidden = { since: Date.now(), timer: setTimeout(() => followed?.close(), UNSEEN) };
  else if (Date.now() - hidden.since >= UNSEEN) followed?.open();
});
addEventListener("offline", () => followed?.giveUp());
addEventListener("online", () => followed?.open());
