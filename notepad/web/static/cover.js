// The cover over a secret screen, with its heading and the tab's title. It outlasts a reload.

import { text } from "./texts.js";

const KEY = "clue-notepad:1:cover"; // of this tab; the time from which it is on
const RELOAD = 5000; // milliseconds. A page that is back so soon was only reloaded.

const root = document.documentElement;
let title = "";
let timesPut = 0;

/** @param {(storage: Storage) => unknown} use */
function remembered(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export const isSecret = () => document.getElementById("uncover") !== null;

/** @param {string} [named] the title of a screen just drawn */
export function entitle(named = title) {
  title = named;
  const shown = isSecret() && root.hasAttribute("data-covered") ? text("covered") : title;
  if (shown) document.title = `${shown} · clue-notepad`;
  if (isSecret()) document.querySelector("h1")?.replaceChildren(shown);
}

/** @param {boolean} covered @param {number} [from] */
export function cover(covered, from = 0) {
  timesPut += Number(covered);
  root.toggleAttribute("data-covered", covered);
  remembered((storage) => (covered ? storage.setItem(KEY, `${from}`) : storage.removeItem(KEY)));
  entitle();
}

/** Take the cover off a secret screen once it is drawn, unless the player has left meanwhile.
 * @param {Promise<boolean>} arrived */
export async function uncoverAfter(arrived) {
  const before = timesPut;
  if ((await arrived) && before === timesPut && isSecret()) cover(false);
}

function leave() {
  if (root.hasAttribute("data-covered")) timesPut += 1;
  else cover(true, Date.now() + RELOAD);
}
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : settle()));
addEventListener("pagehide", leave);
// A phone takes its picture for the list of apps before it hides; but a drop-down is no leaving.
addEventListener("blur", () => document.activeElement instanceof HTMLSelectElement || cover(true));

const settle = () => cover(root.hasAttribute("data-covered"));
cover(Number(remembered((storage) => storage.getItem(KEY)) ?? Infinity) < Date.now());
