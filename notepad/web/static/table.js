// Keep each shared game in step with its table: post the operations that the host lacks, and give the
// engine those that this phone lacks. The page never looks inside one.

import { DECLARED, Unreachable } from "./engine.js";
import * as host from "./host.js";
import * as store from "./store.js";
import { route, sync, tab } from "./tab.js";

const PAUSES = [200, 500, 1000, 2000]; // milliseconds, after so many failures in a row

/**
 * @typedef {object} Page
 * @property {() => boolean} isBusy with a change of my own, which comes first
 * @property {() => void} changed the trouble
 * @property {(log: string, turn: import("./engine.js").Reply) => void} moved the game on the screen
 * @property {(text: string) => void} tell
 */

/** @param {number} failures */
const pauseAfter = (failures) => PAUSES[failures] ?? PAUSES.at(-1);

export class Table {
  /** @type {Map<string, {operations: Set<string>, tag: string, isKnown: boolean}>} by name */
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
    return store.tableOf(tab.game) ? (this.#troubles.sending ?? this.#troubles.following) : null;
  }

  /** Have I logged something while cut off? What the others logged meanwhile may change its meaning. */
  get isCatchingUp() {
    return this.trouble?.message === "cut off" && store.hasUnsent(tab.game);
  }

  /** @param {string} of @param {Unreachable | store.StorageRefused | null} trouble */
  #report(of, trouble) {
    if (this.#troubles[of]?.message === trouble?.message) return;
    this.#troubles[of] = trouble;
    this.page.changed();
  }

  /** Do whatever there is to do. It resolves once that has been tried. */
  wake() {
    this.#games ??= new Set(store.games().filter(store.hasUnsent));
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
        while (await this.#step(game).catch((error) => this.#ifDeleted(game, error)));
        if (game !== tab.game) this.#games?.delete(game);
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
  #mustWait = (game) =>
    game === tab.game &&
    (this.page.isBusy() || DECLARED.holding.includes(route().split("/")[0] ?? ""));

  /** @param {string} name @param {host.Heard} heard */
  #take(name, { operations, isWhole, tag, isKnown }) {
    const before = isWhole ? [] : (this.#heard.get(name)?.operations ?? []);
    const heard = { operations: new Set([...before, ...operations]), tag, isKnown };
    this.#heard.set(name, heard);
    return heard;
  }

  /** @param {string} game @returns {Promise<boolean>} whether there may be more to do */
  async #step(game) {
    const name = store.tableOf(game);
    if (!name) return this.#keepAtHost(game);
    const heard = this.#heard.get(name) ?? this.#take(name, await host.tableOf(name));
    const copy = store.copyOf(game);
    const mine = new Set(store.journalOf(game)?.operations);
    const unsent = [...mine].filter((each) => !heard.operations.has(each));
    const fresh = [...heard.operations].filter((each) => !mine.has(each));
    if (!mine.size && store.linkOf(game)?.isOpen && !heard.isKnown) throw new Unreachable("alone");
    if (unsent.length) return Boolean(this.#take(name, await host.post(name, heard.tag, unsent)));
    if (mine.size && !fresh.length) store.markSent(game);
    if ((mine.size && !fresh.length) || this.#mustWait(game)) return false;
    const reply = await sync(game, fresh);
    if (this.#mustWait(game)) return false;
    if (reply.log === null) throw new Unreachable("unshared", { cause: reply.error });
    const isSaved = await store.save({ ...reply, game, log: reply.log }, copy);
    if (isSaved && game === tab.game) this.page.moved(reply.log, reply);
    return true;
  }

  /** A game that was not shared is kept by the host while it is over. @param {string} game */
  async #keepAtHost(game) {
    const link = store.linkOf(game);
    if (link?.kept === undefined) return false;
    await (link.kept ? host.keep(link.name, link.kept) : host.deleteKept(link.name));
    await store.keepLink(game, { name: link.name, isAlone: true }, link);
    return true;
  }

  /** Someone has deleted the finished game from the host. @param {string} game @param {Error} error */
  async #ifDeleted(game, error) {
    if (error.message !== "alone") throw error;
    await store.leaveTable(game);
    if (game === tab.game) this.page.tell("alone");
    return false;
  }

  /** Only the game on a screen that is in view is followed. */
  #follow() {
    const name = document.hidden ? "" : store.tableOf(tab.game);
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
        tag = this.#take(following.name, heard).tag;
        this.wake();
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        if (this.#following !== following) return;
        if (error.message === "alone") await this.#ifDeleted(tab.game, error);
        else if (failures > 1 || error.message !== "cut off") this.#report("following", error);
        tag = "";
        await new Promise((over) => setTimeout(over, pauseAfter(failures++)));
      }
    }
  }
}
