// A game out to a file, and in from one.

import { submit } from "./changes.js";
import { alert, text } from "./screen.js";
import * as store from "./store.js";

const LARGEST = 1_100_000; // bytes; the engine names its own limit for what is just past that

/** @param {string} game */
export function download(game) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([store.logOf(game) ?? ""], { type: "application/octet-stream" }),
  );
  link.download = `${store.startOf(game).toLocaleDateString("sv")}.clue`; // year, month, day
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The bytes go as they are: the engine knows the encodings. @param {File} file */
export async function open(file) {
  if (file.size > LARGEST) return alert(text("large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return submit("open", { data: [data], name: [file.name] });
}
