// Out to a file, and in from one: a game, its review, or all games.

import { openGame } from "./changes.js";
import { fetched } from "./fetched.js";
import { alert, clearAlert, text } from "./screen.js";
import * as store from "./store.js";
import { show } from "./view.js";

const [LARGEST, LARGEST_OF_ALL] = [1_100_000, 20_000_000]; // bytes; the engine names its own limit for a game

/** Year first, to the minute. @param {Date} time @param {string} about */
function nameOf(time, about) {
  const name = `${time.toLocaleString("sv").slice(0, 16).replace(":", "")} ${about}`;
  return name
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 80)
    .replace(/-$/, "");
}

/** Through the share sheet where there is one: a home-screen app may not be able to download.
 * It opens only just after a tap, so if the file took long to make, it asks for another.
 * @param {File} file @param {string} [name] as a download @param {boolean} [isAgain] */
async function send(file, name = file.name, isAgain = false) {
  try {
    if (navigator.canShare?.({ files: [file] })) return await navigator.share({ files: [file] });
  } catch (error) {
    const cause = error instanceof DOMException && error.name;
    if (cause === "AbortError") return;
    if (cause === "NotAllowedError" && !isAgain)
      return alert(text("made"), { send: () => send(file, name, true) });
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Browsers share only the types that they know, and from plain HTTP they warn of any other.
 * @param {string} game @param {string} players */
export function download(game, players) {
  const name = `${nameOf(store.startOf(game), players)}.clue`;
  const file = new File([store.logOf(game) ?? ""], `${name}.txt`, { type: "text/plain" });
  return send(file, isSecureContext ? name : file.name);
}

/** @param {string} game @param {string} players */
export async function share(game, players) {
  alert(text("making"), {});
  const html = await fetched("page", document.querySelector("#notes:checked") ? { notes: [] } : {});
  if (!html) return alert(text("unmade"));
  clearAlert();
  return send(
    new File([html], `${nameOf(store.startOf(game), players)}.html`, { type: "text/html" }),
  );
}

export function backUp() {
  const games = Object.fromEntries(store.games().map((game) => [game, store.logOf(game)]));
  const json = JSON.stringify({ "clue-notepad games": 1, games }, null, 1);
  return send(new File([json], `${nameOf(new Date(), "clue games")}.txt`, { type: "text/plain" }));
}

/** No game is overwritten: one that differs is kept beside it. @param {string} json */
async function restore(json) {
  try {
    const { "clue-notepad games": format, games } = JSON.parse(json);
    const found = Object.entries(games);
    if (format !== 1 || !found.every(([, log]) => typeof log === "string")) throw new TypeError();
    const fresh = found.filter(
      ([, log]) => !store.games().some((game) => store.logOf(game) === log),
    );
    for (const [id, log] of fresh) {
      const isFree = /^\d+-\w*$/.test(id) && store.logOf(id) === null;
      store.save(isFree ? id : store.newId(), log, { past: [], future: [] });
    }
    alert(text("restored", `${fresh.length}`));
  } catch (error) {
    alert(text(error instanceof store.StorageRefused ? "storage" : "damaged"));
  }
  await show();
}

/** A game's bytes go as they are: the engine knows the encodings. @param {File} file */
export async function open(file) {
  const all = file.size > LARGEST_OF_ALL ? "" : await file.text();
  if (/^\s*\{\s*"clue-notepad games"/.test(all)) return restore(all);
  if (file.size > LARGEST) return alert(text("large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return openGame("games", { data: [data], name: [file.name] });
}
