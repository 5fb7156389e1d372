// Change the game. Nothing is echoed before it is stored, and what fails is kept for a retry.

import { isFilled, sayWaiting, waitingTurns } from "./early.js";
import { isReady, started } from "./engine.js";
import { follow, restore } from "./forms.js";
import { latched } from "./latch.js";
import * as screen from "./screen.js";
import * as store from "./store.js";
import {
  address,
  choose,
  draftAt,
  draw,
  keepDraft,
  request,
  route,
  show,
  showKept,
  tab,
} from "./tab.js";

/** @type {store.Pending | null} */
let current = null;
let currentIsStored = false;
let busy = false;

export const isBusy = () => busy;

/** @param {string} action @param {store.Fields} fields */
export async function submit(action, fields) {
  const waits = action === "turn" && (!isReady() || waitingTurns(tab.game).length > 0);
  if (busy && !(waits && current?.waits)) return;
  const old = current;
  if (action === "answer" && old && currentIsStored && !store.isHeld(old)) return cancel(); // by another tab
  const pending = {
    id: store.newId(),
    game: tab.game,
    base: tab.log,
    route: route(),
    do: action,
    fields,
  };
  if (waits) return putInLine({ ...pending, waits });
  const held = action !== "open" && action !== "demo" && store.hold(pending);
  if (old?.route === pending.route) store.settle(old);
  await send(pending, held);
  return checkWaiting();
}

/** Who asks next is for the engine to guess, so until it has started no asker is chosen.
 * @param {store.Pending} turn */
function putInLine(turn) {
  if (!isFilled(turn.fields)) return screen.alert(screen.text("unfilled"));
  if (!store.hold(turn)) return screen.alert(screen.text("storage"));
  screen.clearAlert();
  keepDraft("turn", { asker: [] });
  screen.app.querySelector("form")?.reset();
  restore(screen.app, draftAt("turn"));
  follow(screen.app);
  sayWaiting(tab.game);
  return checkWaiting();
}

/** In order; a question or a refusal holds up those after it. */
async function checkWaiting() {
  if (!waitingTurns(tab.game).length) return;
  try {
    await started();
  } catch {
    return screen.alert(`${screen.text("unreachable")} ${screen.text("kept")}`, { retry: arrive });
  }
  const wanted = route();
  while (!busy && !current) {
    const [next, ...later] = waitingTurns(tab.game);
    if (!next) break;
    const { asker, ...cards } = draftAt("turn");
    if (!later.length && !asker?.length) keepDraft("turn", cards);
    await send(next, true);
    sayWaiting(tab.game);
    if (current || later.length || wanted === "turn") continue;
    address(wanted, true);
    await show();
  }
}

/** Does it only add to the log? Anything else names lines, which must be those on the screen.
 * @param {store.Pending} pending */
const onlyAdds = (pending) =>
  /^(turn|peek|add|games|open|setup$|setup\/again)/.test(pending.route) &&
  !/shown|take back/.test(pending.do);

/** @param {store.Pending} pending @param {boolean} held in storage, where another tab may take it up */
async function send(pending, held) {
  [current, currentIsStored] = [pending, held];
  screen.clearAlert();
  setBusy(true);
  try {
    while (!(await tried(pending, held))) {}
  } catch (error) {
    const cause = error instanceof store.StorageRefused ? "storage" : "unreachable";
    offer(pending, held, `${screen.text(cause)} ${screen.text("kept")}`);
  } finally {
    setBusy(false);
  }
}

/** @param {boolean} now */
function setBusy(now) {
  busy = now;
  screen.app.classList.toggle("saving", now);
}

/** @param {store.Pending} pending @param {boolean} held @param {string} message */
function offer(pending, held, message) {
  const retry = () => send(pending, held).then(checkWaiting);
  screen.alert(message, { retry, discard: () => cancel(pending) });
}

/** False if another tab changed the game meanwhile, so that it must be tried on that.
 * @param {store.Pending} pending @param {boolean} held */
async function tried(pending, held) {
  const [log, asked] = [store.logOf(pending.game), ++tab.asked];
  const takenUp = held && !store.isHeld(pending);
  if (takenUp || (log !== pending.base && !onlyAdds(pending))) {
    await cancel(pending);
    if (!takenUp) screen.alert(screen.text("elsewhere"));
    return true;
  }
  const reply = await request(pending.route, log, { do: pending.do, fields: pending.fields });
  if (pending.waits && reply.log === null && !reply.asks) {
    address(reply.route, true);
    draw(reply, log);
    offer(pending, held, screen.text("refused"));
    return true;
  }
  const write = () => {
    if (store.logOf(pending.game) !== log || (held && !store.isHeld(pending))) return false;
    if (reply.log !== null) keep(pending, log, reply);
    if (!reply.asks) store.settle(pending);
    return true;
  };
  const changed = reply.isNew ? null : reply.log;
  const stored =
    changed === null ? write() : await latched(pending.game, log ?? "", changed, write);
  if (!stored) return false;
  if (!reply.asks) current = null;
  if (asked !== tab.asked) {
    await show(); // the player has gone on to another screen
    return true;
  }
  address(reply.route, pending.route !== "games" && pending.route !== "accuse");
  draw(reply, reply.log ?? log);
  if (reply.log !== null) screen.announce(reply.announce);
  return true;
}

/** @param {store.Pending} pending @param {string | null} before @param {import("./engine.js").Reply} reply */
function keep(pending, before, reply) {
  const log = reply.log ?? "";
  if (reply.isNew) {
    const same =
      pending.do === "start" ? null : store.games().find((one) => store.logOf(one) === log);
    const game = same ?? store.newId();
    if (!same) store.save(game, log, { past: [], future: [] });
    forgetDrafts(pending.game, []);
    choose(game);
    return;
  }
  const { past, future } = store.pastOf(pending.game);
  const back = pending.do === "take back";
  const earlier = before ?? "";
  store.save(
    pending.game,
    log,
    back ? { past, future: [...future, earlier] } : { past: [...past, earlier], future: [] },
  );
  const isTappingOn = pending.waits || waitingTurns(pending.game).length;
  forgetDrafts(pending.game, isTappingOn ? [] : reply.forget);
}

/** A change outdates every half-filled form but the turn's, and the notepad's view.
 * @param {string} game @param {string[]} used */
function forgetDrafts(game, used) {
  const kept = Object.entries(store.draftsOf(game)).filter(
    ([at]) => ["turn", "notepad"].includes(at) && !used.includes(at),
  );
  store.keepDrafts(game, Object.fromEntries(kept));
}

/** @param {store.Pending | null} [pending] */
export async function cancel(pending = current) {
  if (pending) store.settle(pending);
  current = null;
  await show();
  return checkWaiting();
}

/** Show the screen; and take up what a reload or a closed tab left unfinished on it. */
export async function arrive() {
  const left = store.pendings(tab.game).find((one) => !one.waits && one.route === route());
  if (!left && !busy && waitingTurns(tab.game).length) {
    current = null;
    if (!isReady()) showKept();
    await checkWaiting();
    if (busy || current || !isReady()) return;
  }
  if (left && !busy && left.base === store.logOf(tab.game)) {
    await show();
    await send(left, true);
    return checkWaiting();
  }
  await show();
  if (left && !busy) offer(left, true, screen.text("kept"));
}

/** @param {"past" | "future"} from */
export async function step(from) {
  if (busy) return;
  const waiting = waitingTurns(tab.game).pop();
  if (waiting) return from === "past" ? cancel(waiting) : undefined;
  if (store.logOf(tab.game) !== tab.log) {
    await show();
    return screen.alert(screen.text("elsewhere"));
  }
  const [known, now] = [store.pastOf(tab.game), tab.log ?? ""];
  const then = known[from].pop();
  if (then === undefined) return from === "past" ? submit("take back", {}) : undefined;
  known[from === "past" ? "future" : "past"].push(now);
  setBusy(true);
  try {
    const reply = await request(route(), then, {});
    const unchanged = await latched(tab.game, now, then, () => {
      if (store.logOf(tab.game) !== now) return false;
      store.save(tab.game, then, known);
      return true;
    });
    if (!unchanged) return screen.alert(screen.text("elsewhere"));
    forgetDrafts(tab.game, []);
    draw(reply, then);
    screen.announce(`${screen.text(from === "past" ? "undone" : "redone")} ${reply.announce}`);
  } catch (error) {
    const cause = error instanceof store.StorageRefused ? "storage" : "unreachable";
    screen.alert(screen.text(cause), { retry: () => step(from), close: () => {} });
  } finally {
    setBusy(false);
  }
}
