// This tab's game, address and half-filled forms.

import { ask, DECLARED } from "./engine.js";
import * as screen from "./screen.js";
import * as store from "./store.js";
import { fingerUp } from "./touch.js";

const MOST_LISTED = 1_000_000; // characters of logs sent for the list of games

const [MOST_HEADS, LONGEST_HEAD] = [30, 4000]; // games, and characters of each

export const tab = { game: "" };

let running = 0; // requests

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

/** @param {string} at a route @param {store.Fields} fields */
export const addToDraft = (at, fields) => keepDraft(at, { ...draftAt(at), ...fields });

/** @param {(string | undefined)[]} routes */
const draftsAt = (routes) =>
  Object.fromEntries(
    Object.entries(store.draftsOf(tab.game)).filter(([at]) => routes.includes(at)),
  );

/** An edit that was left must not come back looking saved.
 * @param {string} [but] a route @param {boolean} [hasChanged] the log */
export function forgetDrafts(but, hasChanged) {
  const lasting = [but, ...DECLARED.lasting, ...(hasChanged ? [] : DECLARED.untilChanged)];
  store.keepDrafts(tab.game, draftsAt(lasting));
}

/** @param {string} at a route @param {string | null} log @param {object} more */
export async function request(at, log, more) {
  const root = document.documentElement;
  const languages = [
    store.setting("language"),
    root.dataset.language ?? "",
    ...navigator.languages,
  ];
  const listing = ["games", "standings"].includes(at) || !log;
  running += 1;
  screen.app.setAttribute("aria-busy", "true");
  try {
    const isSetup = at.startsWith("setup");
    const games = isSetup ? heads() : listing ? listed() : [];
    const drafts = draftsAt(DECLARED.lasting);
    const boxes = isSetup ? store.boxes() : [];
    const asked = ask({ languages, route: at, log, games, drafts, boxes, ...more });
    return await asked.finally(fingerUp);
  } finally {
    running -= 1;
    if (!running) screen.app.removeAttribute("aria-busy");
  }
}

/** The latest logs up to their first blank line, which is where the players' names are. */
const heads = () =>
  store
    .games()
    .slice(0, MOST_HEADS)
    .map((game) => [game, store.logOf(game)?.slice(0, LONGEST_HEAD).split("\n\n")[0] ?? ""]);

function listed() {
  let size = 0;
  return store.games().map((game) => {
    const log = store.logOf(game) ?? "";
    const fits = size + log.length <= MOST_LISTED;
    size += fits ? log.length : 0;
    return [game, fits ? log : ""];
  });
}
