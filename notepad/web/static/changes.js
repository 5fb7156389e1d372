// Change the game. Nothing is echoed before it is stored, and what fails is kept for a retry.

import { latched } from "./latch.js";
import * as screen from "./screen.js";
import * as store from "./store.js";
import { address, choose, draw, request, route, show, tab } from "./tab.js";

/** @type {store.Pending | null} */
let atHand = null;
let heldAtHand = false;
let busy = false;

export const isBusy = () => busy;

/** @param {string} action @param {store.Fields} fields */
export function submit(action, fields) {
  if (busy) return;
  const old = atHand;
  if (action === "answer" && old && heldAtHand && !store.isHeld(old)) return cancel(); // by another tab
  const pending = {
    id: store.newId(),
    game: tab.game,
    base: tab.log,
    route: route(),
    do: action,
    fields,
  };
  const held = action !== "open" && action !== "demo" && store.hold(pending);
  if (old?.route === pending.route) store.settle(old);
  return send(pending, held);
}

/** Does it only add to the log? Anything else names lines, which must be those on the screen.
 * @param {store.Pending} pending */
const onlyAdds = (pending) =>
  /^(turn|peek|add|games|open|setup$|setup\/again)/.test(pending.route) &&
  !/shown|take back/.test(pending.do);

/** @param {store.Pending} pending @param {boolean} held in storage, where another tab may take it up */
async function send(pending, held) {
  [atHand, heldAtHand] = [pending, held];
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
  screen.alert(message, { retry: () => send(pending, held), discard: () => cancel(pending) });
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
  if (!reply.asks) atHand = null;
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
  forgetDrafts(pending.game, reply.forget);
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
export function cancel(pending = atHand) {
  if (pending) store.settle(pending);
  atHand = null;
  return show();
}

/** Show the screen; and take up what a reload or a closed tab left unfinished on it. */
export async function arrive() {
  const left = store.pendings(tab.game).find((pending) => pending.route === route());
  if (left && !busy && left.base === store.logOf(tab.game)) {
    await show();
    return send(left, true);
  }
  await show();
  if (left && !busy) offer(left, true, screen.text("kept"));
}

/** @param {"past" | "future"} from */
export async function step(from) {
  if (busy) return;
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
