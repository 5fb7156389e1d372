// While an export's engine starts: the screens as they last were, and turns that wait for it.

import { VERSION } from "./engine.js";
import * as screen from "./screen.js";
import * as store from "./store.js";

/** @typedef {import("./engine.js").Reply} Reply */
/** @typedef {{of: string, log: string | null, last?: Reply, turn?: Reply}} Kept */

/** @param {string} game @param {string | null} log @returns {Kept} */
export function keptScreens(game, log) {
  const [kept, of] = [store.screens(), `${VERSION} ${game}`];
  return kept?.of === of && kept.log === log ? kept : { of, log };
}

/** @param {string} game @param {string | null} log @param {"last" | "turn"} as @param {Reply} reply */
export function keepScreen(game, log, as, reply) {
  if (log === store.logOf(game)) store.keepScreens({ ...keptScreens(game, log), [as]: reply });
}

/** Oldest first. @param {string} game */
export const waitingTurns = (game) => store.pendings(game).filter((pending) => pending.waits);

/** In place of the echo, which only the engine can give. @param {string} game */
export function sayWaiting(game) {
  const [echo, count] = [document.getElementById("echo"), waitingTurns(game).length];
  if (!(echo && count)) return;
  echo.textContent = `${screen.text("waiting")} ${count}`;
  screen.announce(echo.textContent);
}

/** Is one chosen in each group of the screen's form? @param {store.Fields} fields */
export const isFilled = (fields) =>
  [...screen.app.querySelectorAll("input")].every(
    (input) => input.type !== "radio" || fields[input.name]?.length,
  );
