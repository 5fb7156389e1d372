// Take in what releases up to 1.4.0 stored in localStorage. It is copied in one transaction and left
// where it is, so a migration that is cut short loses nothing, and an old tab can go on.
// For each key, `taken:KEY` says what was copied last, and to which game.

import { inLocalStorage, locallyFrom } from "./database.js";

export const OLD = "clue-notepad:1:";

/** @typedef {import("./database.js").Texts} Texts */

/** @param {string} text */
function digest(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${text.length}:${hash}`;
}

/** @param {Texts} texts all that is stored @param {() => string} newId */
export function takeInOld(texts, newId) {
  const old = new Map(locallyFrom(OLD));
  for (const [key, text] of old) {
    const [taken, to] = texts.get(`taken:${key}`)?.split(" ") ?? [];
    if (taken === digest(text) || key === "screens") continue;
    let target = to ?? key;
    const mine = texts.get(target);
    const isUntouched = !mine || digest(mine) === taken;
    if (key.startsWith("log:") && !isUntouched && !text.startsWith(mine)) {
      // Both have gone on. Unless this game has all of the old tab's, they are kept side by side.
      if (!mine.startsWith(text)) {
        target = `log:${newId()}`;
        texts.set(target, text);
      }
    } else if (isUntouched || !key.startsWith("past:")) texts.set(target, text);
    texts.set(`taken:${key}`, `${digest(text)} ${target}`);
  }
  // What waited and is now gone from there, an old tab has saved or taken back.
  for (const key of [...texts.keys()].filter((each) => each.startsWith("taken:pending:"))) {
    const pending = key.slice("taken:".length);
    const hasLog = old.has(`log:${pending.split(":")[1]}`);
    if (hasLog && !old.has(pending)) texts.set(pending, null).set(key, null);
  }
}

/** A game that is deleted leaves no copy behind. @param {string} game */
export function forgetOld(game) {
  const keys = locallyFrom(OLD).map(([key]) => key);
  for (const key of keys.filter((each) => each === "screens" || each.split(":")[1] === game)) {
    if (!key.startsWith("box:")) inLocalStorage((storage) => storage.removeItem(OLD + key));
  }
}
