// This tab's game and screen: ask the engine for a screen, and draw it.

import { keepScreen, keptScreens, sayWaiting, waitingTurns } from "./early.js";
import { ask, isReady, VERSION } from "./engine.js";
import * as screen from "./screen.js";
import * as store from "./store.js";

const MOST_LISTED = 1_000_000; // characters of logs sent for the list of games

export const tab = {
  game: remembered(),
  /** @type {string | null} the log that the screen was drawn from */
  log: null,
  /** Counts requests, so that a late answer is not drawn over a newer one. */
  asked: 0,
};

let running = 0; // requests

function remembered() {
  return history.state?.game ?? store.setting("game");
}

export const route = () => location.hash.slice(1) || "games";

/** @param {string} game */
export function choose(game) {
  tab.game = game;
  store.set("game", game);
}

/** @param {string} to @param {boolean} [inPlace] of the present address, for Back */
export function address(to, inPlace = false) {
  const same = inPlace || to === route();
  history[same ? "replaceState" : "pushState"]({ game: tab.game }, "", `#${to}`);
}

/** @param {string} at a route @returns {store.Fields} */
export const draftAt = (at) => store.draftsOf(tab.game)[at] ?? {};

/** @param {string} at a route @param {store.Fields} fields */
export function keepDraft(at, fields) {
  store.keepDrafts(tab.game, { ...store.draftsOf(tab.game), [at]: fields });
}

/** @param {string} at a route @param {string | null} log @param {object} more */
export async function request(at, log, more) {
  const root = document.documentElement;
  const languages = [
    store.setting("language"),
    root.dataset.language ?? "",
    ...navigator.languages,
  ];
  const listing = at === "games" || !log;
  running += 1;
  screen.app.setAttribute("aria-busy", "true");
  try {
    return await ask({ languages, route: at, log, games: listing ? listed() : [], ...more });
  } finally {
    running -= 1;
    if (!running) screen.app.removeAttribute("aria-busy");
  }
}

function listed() {
  let size = 0;
  return store.games().map((game) => {
    const log = store.logOf(game) ?? "";
    const fits = size + log.length <= MOST_LISTED;
    size += fits ? log.length : 0;
    return [game, fits ? log : ""];
  });
}

/** @param {import("./engine.js").Reply} reply @param {string | null} log */
export function draw(reply, log) {
  tab.log = log;
  screen.draw(reply, draftAt(reply.route));
  const redo = document.getElementById("redo");
  redo?.toggleAttribute("disabled", !store.pastOf(tab.game).future.length);
  if (VERSION && !reply.asks && !screen.app.querySelector(".error")) keepForNextStart(reply, log);
}

/** @param {import("./engine.js").Reply} reply @param {string | null} log */
function keepForNextStart(reply, log) {
  const { game } = tab;
  keepScreen(game, log, "last", reply);
  if (reply.route === "turn") keepScreen(game, log, "turn", reply);
  if (!log || keptScreens(game, log).turn) return;
  const turn = ask({ languages: [reply.language], route: "turn", log });
  turn.then((drawn) => keepScreen(game, log, "turn", drawn)).catch(() => {});
}

/** Draw the screen as it last was, if the game is unchanged and nothing else is unfinished. */
export function showKept() {
  const log = store.logOf(tab.game);
  const { last, turn } = keptScreens(tab.game, log);
  const kept = route() === "turn" ? turn : last;
  const waiting = route() === "turn" ? waitingTurns(tab.game).length : 0;
  if (kept?.route !== route() || store.pendings(tab.game).length > waiting) return;
  tab.log = log;
  screen.draw(kept, draftAt(kept.route));
  sayWaiting(tab.game);
}

/** Draw the screen that the address names, from the game as it is stored. */
export async function show() {
  const [at, log, asked] = [route(), store.logOf(tab.game), ++tab.asked];
  if (!isReady()) showKept();
  try {
    const reply = await request(at, log, { fields: draftAt(at) });
    if (asked !== tab.asked) return;
    address(reply.route, true);
    draw(reply, log);
    sayWaiting(tab.game);
  } catch {
    if (asked === tab.asked) screen.alert(screen.text("unreachable"), { retry: show });
  }
}
