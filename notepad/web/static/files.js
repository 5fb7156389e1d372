// A game out to a file, and in from one.

import { openGame } from "./changes.js";
import { alert, text } from "./screen.js";
import * as store from "./store.js";

const LARGEST = 1_100_000; // bytes; the engine names its own limit for what is just past that

/** Through the share sheet where there is one: a home-screen app may not be able to download.
 * Browsers share only the types that they know, and from plain HTTP they warn of any other.
 * @param {string} game @param {string} players */
export async function download(game, players) {
  const started = store.startOf(game).toLocaleString("sv").slice(0, 16); // year first, to the minute
  const name = `${started.replace(":", "")} ${players}`.replace(/[^\p{L}\p{N}]+/gu, "-");
  const [stem, log] = [name.slice(0, 80).replace(/-$/, ""), store.logOf(game) ?? ""];
  const files = [new File([log], `${stem}.clue.txt`, { type: "text/plain" })];
  try {
    if (navigator.canShare?.({ files })) return await navigator.share({ files });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([log], { type: "application/octet-stream" }));
  link.download = isSecureContext ? `${stem}.clue` : `${stem}.clue.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The bytes go as they are: the engine knows the encodings. @param {File} file */
export async function open(file) {
  if (file.size > LARGEST) return alert(text("large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return openGame("games", { data: [data], name: [file.name] });
}
