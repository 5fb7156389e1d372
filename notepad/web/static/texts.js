// The few sentences that the page must be able to say without the engine. Python writes them too.

import * as store from "./store.js";

const root = document.documentElement;
/** @type {Record<string, Record<string, string>>} */
const texts = JSON.parse(document.getElementById("texts")?.textContent ?? "{}");

/** Until the engine has said which it is. */
export function guessLanguage() {
  const wished = store.setting("language") || root.dataset.language || navigator.language;
  const isWished = (/** @type {string} */ code) =>
    texts[code]?.codes?.split(" ").includes(wished.split("-")[0] ?? "");
  root.lang = Object.keys(texts).find(isWished) ?? root.lang;
}
guessLanguage();

/** @param {string} name @param {string} [what] in place of `{}` */
export const text = (name, what = "") =>
  ((texts[root.lang] ?? texts.en)?.[name] ?? name).replace("{}", () => what);
