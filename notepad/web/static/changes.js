// The player's changes to the game: a form into the queue, and Undo and Redo.

import { clear, fieldsOf, follow, isFilled } from "./forms.js";
import { isMark, markOf } from "./marks.js";
import * as screen from "./screen.js";
import * as store from "./store.js";
import { address, addToDraft, draftAt, forgetDrafts, keepDraft, tab } from "./tab.js";
import { drawn, queue, show, showKept, takeBack } from "./view.js";

/** @param {HTMLFormElement} form */
export function isWhole(form) {
  const lacks = form.dataset.unfilled && !isFilled(form);
  if (lacks) screen.sayInEcho(form.dataset.unfilled ?? "");
  return !lacks;
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
export function submit(form, submitter) {
  const [{ do: action, uses }, { asks }] = [form.dataset, drawn];
  if (!(action && isWhole(form))) return;
  const isNew = "new" in form.dataset;
  const isTwice = asks ? !queue.isStopped : isNew && queue.items[0]?.isNew;
  if (isTwice) return;
  const route = asks?.route ?? drawn.route;
  const fields = "edits" in form.dataset ? draftAt(route) : fieldsOf(form, submitter);
  for (const at of uses?.split(" ") ?? []) keepDraft(at, {});
  if (uses === drawn.route || "clears" in form.dataset) clear(form);
  screen.closeSheets();
  if (!queue.isStopped) screen.clearAlert();
  address(route, true);
  queue.add({ id: asks?.id, game: tab.game, base: drawn.log, route, do: action, fields, isNew });
  if (asks) showKept();
}

/** @param {HTMLButtonElement} button */
export const mark = (button) =>
  queue.add({
    game: tab.game,
    base: drawn.log,
    route: drawn.route,
    do: "mark",
    fields: markOf(button),
  });

/** The notepad's own Undo, which takes back the latest mark and never a turn. */
export function unmark() {
  const waiting = queue.items.findLast(isMark);
  if (waiting?.do === "mark") return takeBack(waiting).then(sayDropped);
  return queue.add({
    game: tab.game,
    base: drawn.log,
    route: drawn.route,
    do: "unmark",
    fields: {},
  });
}

const sayDropped = () => screen.sayInEcho(screen.text("dropped"));

/** @param {string} route @param {store.Fields} fields */
export const openGame = (route, fields) =>
  queue.add({ game: tab.game, base: null, route, do: "open", fields, isNew: true });

let stepping = Promise.resolve();

/** Undo takes back the newest thing: half an answer, an item that waits, or a change.
 * @param {"past" | "future"} from @param {boolean} [isTheirs] the last entry, which another logged */
export function step(from, isTheirs = false) {
  const begun = screen.app.querySelector("[data-last]:checked");
  const waiting = queue.items.findLast((item) => !isMark(item));
  if (from === "past" && begun instanceof HTMLInputElement) {
    addToDraft(drawn.route, { [begun.name]: [] });
    begun.checked = false;
    follow(screen.app);
  } else if (!waiting) stepping = stepping.then(() => stepInLog(from, isTheirs));
  else if (from === "past" && waiting.do !== "take back") {
    screen.clearAlert();
    takeBack(waiting).then(sayDropped);
  }
}

/** It needs no engine, so it holds whatever the network does.
 * @param {"past" | "future"} from @param {boolean} isTheirs */
async function stepInLog(from, isTheirs) {
  const { game } = tab;
  const [known, now] = [store.pastOf(game), store.logOf(game) ?? ""];
  const then = isTheirs ? undefined : known[from].pop();
  if (then === undefined) {
    const fields = { past: store.recentPastOf(game).past };
    const item = {
      game,
      base: isTheirs ? drawn.log : now,
      route: drawn.route,
      do: "take back",
      fields,
    };
    if (from === "past") queue.add(item);
    return;
  }
  known[from === "past" ? "future" : "past"].push(now);
  screen.app.classList.add("stepping");
  try {
    const isSaved = await store.save({ game, log: then, past: known }, now);
    if (!isSaved) return screen.alert(screen.text("elsewhere"));
    forgetDrafts(undefined, true);
    show({ was: now, redone: from === "future" });
  } catch (error) {
    if (!(error instanceof store.StorageRefused)) throw error;
    screen.alert(screen.text(error.message));
  } finally {
    screen.app.classList.remove("stepping");
  }
}
