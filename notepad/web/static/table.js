// Keep each shared game in step with its table: post the operations that the table lacks, and give the
// engine those that this phone lacks. The page never looks inside one.

import { CAN_SHARE, changes, channelOf, follow, pauseAfter } from "./channel.js";
import { DECLARED, Unreachable, VERSION } from "./engine.js";
import * as host from "./host.js";
import * as store from "./store.js";
import { route, sync, tab, tableToJoin } from "./tab.js";

/**
 * @typedef {object} Page
 * @property {() => boolean} isBusy with a change of my own, which comes first
 * @property {() => void} changed the trouble
 * @property {() => void} invited the table that I am about to join has more to tell
 * @property {(log: string, turn: import("./engine.js").Reply) => void} moved the game on the screen
 * @property {(text: string) => void} tell
 */

export class Table {
  /** @type {Set<string> | null} the games that may be out of step */
  #games = null;
  /** @type {Set<string>} lines that the engine has found to be no operations */
  #damaged = new Set();
  #running = Promise.resolve();
  #isWanted = false;
  #failures = 0;
  #again = 0;
  #known = 0; // how many operations the table that I am about to join had
  /** @type {Unreachable | store.StorageRefused | null} */
  #sending = null;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    changes.addEventListener("change", () => {
      const known = tableToJoin() ? channelOf(tableToJoin()).operations.size : 0;
      if (known > this.#known) page.invited();
      this.#known = known;
      page.changed();
      this.wake();
    });
  }

  get trouble() {
    const name = CAN_SHARE && store.tableOf(tab.game);
    return name ? (this.#sending ?? channelOf(name).trouble) : null;
  }

  /** Have I logged something while cut off from the host? What the others logged meanwhile may change
   * its meaning. An export does its own thinking, and so goes on. */
  get isCatchingUp() {
    return !VERSION && this.trouble?.message === "cut off" && store.hasUnsent(tab.game);
  }

  /** @param {Unreachable | store.StorageRefused | null} trouble */
  #report(trouble) {
    this.#sending = trouble;
    this.page.changed();
  }

  /** Do whatever there is to do. It resolves once that has been tried. */
  wake() {
    this.#games ??= new Set(store.games().filter(store.hasUnsent));
    this.#games.add(tab.game);
    follow(tableToJoin() || store.tableOf(tab.game));
    if (!this.#isWanted) this.#running = this.#running.then(() => this.#run());
    this.#isWanted = true;
    return this.#running;
  }

  /** A game that cannot be sent holds up no other. */
  async #run() {
    this.#isWanted = false;
    clearTimeout(this.#again);
    let trouble = null;
    for (const game of this.#games ?? []) {
      try {
        while (await this.#step(game).catch((error) => this.#ifDeleted(game, error)));
        if (game !== tab.game) this.#games?.delete(game);
      } catch (error) {
        if (!(error instanceof Unreachable || error instanceof store.StorageRefused)) throw error;
        trouble = error;
      }
    }
    if (!trouble) this.#failures = 0;
    const isWorthAWord = this.#failures || trouble?.message !== "cut off";
    if (isWorthAWord && (trouble || this.#sending)) this.#report(trouble);
    if (trouble) this.#again = setTimeout(() => this.wake(), pauseAfter(this.#failures++));
  }

  /** @param {string} game */
  #mustWait = (game) =>
    game === tab.game &&
    (this.page.isBusy() || DECLARED.holding.includes(route().split("/")[0] ?? ""));

  /** What has come is taken in even if mine cannot be sent.
   * @param {string} game @returns {Promise<boolean>} whether there may be more to do */
  async #step(game) {
    const name = store.tableOf(game);
    if (!CAN_SHARE) return false;
    if (!name) return this.#keepAtHost(game);
    const channel = channelOf(name);
    if (channel.trouble?.message === "alone") throw channel.trouble;
    const unsent = await this.#send(game, channel).catch((error) => error);
    const hasTaken = await this.#receive(game, channel);
    if (unsent && !hasTaken) throw unsent;
    return hasTaken;
  }

  /** What is new goes at once. What the table once had, and has lost, goes when it is clear that no
   * other phone sends it. @param {string} game @param {ReturnType<typeof channelOf>} channel */
  async #send(game, channel) {
    const mine = store.journalOf(game)?.operations ?? [];
    const due = channel.mayFillIn ? mine : mine.slice(store.sentOf(game));
    await channel.post(due.filter((each) => !channel.operations.has(each)));
    if (mine.length) store.markSent(game, mine.length);
  }

  /** A game of release 1.5.0 has no operations until the engine has made them.
   * @param {string} game @param {ReturnType<typeof channelOf>} channel */
  async #receive(game, channel) {
    const [copy, mine] = [store.copyOf(game), new Set(store.journalOf(game)?.operations)];
    const fresh = [...channel.operations].filter(
      (one) => !mine.has(one) && !this.#damaged.has(one),
    );
    if (!mine.size && store.linkOf(game)?.isOpen && !channel.isKnown)
      throw new Unreachable("alone");
    const isDue = fresh.length || (!mine.size && (channel.hasBacklog || game !== tab.game));
    if (!isDue || this.#mustWait(game)) return false;
    const reply = await sync(game, fresh);
    if (this.#mustWait(game)) return false;
    if (reply.log === null) throw new Unreachable("unshared", { cause: reply.error });
    const taken = new Set(reply.journal?.operations);
    for (const each of fresh.filter((one) => !taken.has(one))) this.#damaged.add(each);
    const isSaved = await store.save({ ...reply, game, log: reply.log }, copy);
    if (isSaved && game === tab.game) this.page.moved(reply.log, reply);
    return true;
  }

  /** A game that was not shared is kept by the host while it is over. @param {string} game */
  async #keepAtHost(game) {
    const link = store.linkOf(game);
    if (link?.kept === undefined || VERSION) return false;
    await host.keep(link.name, link.kept);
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
}
