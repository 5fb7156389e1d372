// Keep each shared game in step with its table. A game changes here first, as any game does. The
// engine then merges it with the host's record, and the host is offered the result.

import { DECLARED, Unreachable } from "./engine.js";
import * as host from "./host.js";
import * as store from "./store.js";
import { route, sync, tab } from "./tab.js";

const PAUSES = [200, 500, 1000, 2000]; // milliseconds, after so many failures in a row

/**
 * @typedef {object} Page
 * @property {() => boolean} isBusy with a change of my own, which comes first
 * @property {() => void} changed the trouble
 * @property {(log: string, turn?: import("./engine.js").Reply) => void} moved the game on the screen
 * @property {(text: string, cause?: string) => void} tell
 */

/** @param {number} failures */
const pauseAfter = (failures) => PAUSES[failures] ?? PAUSES.at(-1);

export class Table {
  /** @type {Map<string, host.Heard>} by name */
  #heard = new Map();
  /** @type {Set<string> | null} the games that may be out of step */
  #games = null;
  #running = Promise.resolve();
  #isWanted = false;
  #failures = 0;
  /** @type {{name: string, stop: AbortController} | null} */
  #following = null;
  /** @type {Record<string, Unreachable | store.StorageRefused | null>} */
  #troubles = { sending: null, following: null };

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  get trouble() {
    const link = store.linkOf(tab.game);
    return link && !link.isAlone ? (this.#troubles.sending ?? this.#troubles.following) : null;
  }

  /** @param {string} of @param {Unreachable | store.StorageRefused | null} trouble */
  #report(of, trouble) {
    if (this.#troubles[of]?.message === trouble?.message) return;
    this.#troubles[of] = trouble;
    this.page.changed();
  }

  /** Do whatever there is to do. It resolves once that has been tried. */
  wake() {
    this.#games ??= new Set(store.games());
    this.#games.add(tab.game);
    this.#follow();
    if (!this.#isWanted) this.#running = this.#running.then(() => this.#run());
    this.#isWanted = true;
    return this.#running;
  }

  async #run() {
    this.#isWanted = false;
    try {
      for (const game of this.#games ?? []) {
        while (!this.#isInStep(game) && !this.#mustWait(game)) await this.#step(game);
        if (this.#isInStep(game)) this.#games?.delete(game);
      }
      this.#failures = 0;
      this.#follow();
      this.#report("sending", null);
    } catch (error) {
      if (!(error instanceof Unreachable || error instanceof store.StorageRefused)) throw error;
      if (this.#failures || error.message !== "cut off") this.#report("sending", error);
      setTimeout(() => this.wake(), pauseAfter(this.#failures++));
    }
  }

  /** @param {string} game */
  #isInStep(game) {
    const link = store.linkOf(game);
    const tag = link && (this.#heard.get(link.name)?.tag ?? link.tag);
    return !link || (link.log === store.logOf(game) && link.tag === tag && !link.isUnsent);
  }

  /** @param {string} game */
  #mustWait = (game) =>
    game === tab.game &&
    (this.page.isBusy() || DECLARED.holding.includes(route().split("/")[0] ?? ""));

  /** @param {string} game */
  async #step(game) {
    const [link, log] = [store.linkOf(game), store.logOf(game)];
    if (!link || log === null) return store.keepLink(game, null, link);
    const heard = this.#heard.get(link.name) ?? (await host.tableOf(link.name));
    this.#heard.set(link.name, heard);
    if (heard.text === null && link.isOpen && !link.isAlone) {
      await store.keepLink(game, null, link);
      return game === tab.game && this.page.tell("alone");
    }
    const { phone, mine = "", header = "" } = link;
    const fields = { phone: [phone], mine: [mine], header: [header], theirs: [heard.text ?? ""] };
    /** @type {store.Fields} */
    const more = link.isAlone
      ? { alone: [] }
      : { rematch: [heard.goesOn ? heard.next : ""], ...store.recentPastOf(game) };
    const reply = await sync(log, { ...fields, ...more });
    if (this.#mustWait(game)) return;
    if (reply.error) {
      await store.keepLink(game, { ...link, log, tag: heard.tag, isUnsent: false }, link);
      return this.page.tell("unshared", reply.error);
    }
    const next = linkAfter(link, log, heard, reply);
    const saved = { game, log: reply.log, past: reply.past ?? store.pastOf(game), link: next };
    if (!(await store.save(saved, log, undefined, link))) return;
    const isNews = reply.turn || (next.shared?.rematch ?? "") !== (link.shared?.rematch ?? "");
    if (game === tab.game && isNews) this.page.moved(reply.log, reply.turn);
    if (next.isUnsent) await this.#send(game, next, reply.record);
  }

  /** @param {string} game @param {store.Link} link @param {string} record */
  async #send(game, link, record) {
    const before = this.#heard.get(link.name);
    this.#heard.delete(link.name); // if no answer comes, it is not known what the host has
    if (!record) await host.deleteKept(link.name);
    const heard = await (record
      ? host.offer(link.name, link.tag ?? "", record)
      : host.tableOf(link.name));
    if (!this.#heard.has(link.name)) this.#heard.set(link.name, heard);
    const isTaken = heard.text === record && heard.goesOn === before?.goesOn;
    if (isTaken || link.isAlone) {
      await store.keepLink(game, { ...link, tag: heard.tag, isUnsent: false, isOpen: true }, link);
    }
  }

  /** Only the game on a screen that is in view is followed. */
  #follow() {
    const link = document.hidden ? null : store.linkOf(tab.game);
    const name = link?.isOpen && !link.isAlone ? link.name : "";
    if (name === (this.#following?.name ?? "")) return;
    this.#following?.stop.abort();
    this.#following = name ? { name, stop: new AbortController() } : null;
    this.#report("following", null);
    if (this.#following) this.#listen(this.#following);
  }

  /** @param {{name: string, stop: AbortController}} following */
  async #listen(following) {
    let [tag, failures] = ["", 0];
    while (this.#following === following) {
      following.stop = new AbortController();
      try {
        const heard = await host.tableAfter(following.name, tag, following.stop);
        if (tag) failures = 0;
        if (tag || this.#troubles.following?.message !== "crowded") this.#report("following", null);
        tag = heard.tag;
        this.#heard.set(following.name, heard);
        this.wake();
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        if (this.#following !== following) return;
        if (failures > 1 || error.message !== "cut off") this.#report("following", error);
        tag = "";
        await new Promise((over) => setTimeout(over, pauseAfter(failures++)));
      }
    }
  }
}

/** @param {store.Link} link @param {string} log @param {host.Heard} heard
 * @param {import("./engine.js").Synced} reply @returns {store.Link} */
function linkAfter(link, log, heard, { record, header, shared, ...reply }) {
  const isUnsent = record !== (heard.text ?? "");
  const next = { ...link, log: reply.log, tag: heard.tag, isUnsent };
  if (!shared) return next;
  if (reply.log === log && log === link.log) shared.news ||= link.shared?.news ?? ""; // it still stands
  return { ...next, mine: record, header, shared, next: heard.next, isOpen: heard.text !== null };
}
