// The way to the Python that knows the game.

/**
 * @typedef {object} Reply
 * @property {string} html
 * @property {string} title
 * @property {string} route
 * @property {string} language
 * @property {string} announce
 * @property {string | null} log the game as it now is, if the request changed it
 * @property {import("./store.js").Journal} [journal] which goes with that log
 * @property {import("./store.js").Journal} [previous] the journal of the game before a rematch
 * @property {string} [kept] what the host should keep of a game that is not shared; "" for nothing
 * @property {boolean} isNew that is a game of its own
 * @property {string} [box] if its set-up is new or changed: my own box, or "" for none
 * @property {{text: string, ids: string[], edition: string, isRefused: boolean}} [ownBox] on the set-up:
 *   the box to keep, the ids of the one that it replaces, the box to fall back on, and whether a name is refused
 * @property {boolean} asks the screen is a question, to be answered first
 * @property {Record<string, string>} [boxes] if asked for: the listed games' own boxes
 * @property {import("./store.js").Fields} [draft] the screen's fields, if they are not those that were sent
 * @property {string} failed why the screen cannot be shown, if that is all that it says
 * @property {string} error why the request was refused
 */

const [QUICK, SLOW] = [20_000, 90_000]; // milliseconds that an answer may take

/** What Python says of its screens: which take long, and whose half-filled forms outlast a visit,
 * and which hold up a table's changes; and the address that phones reach, under `--lan`.
 * @type {{slow: string[], lasting: string[], untilChanged: string[], holding: string[], lan: string}} */
export const DECLARED = JSON.parse(document.getElementById("declared")?.textContent ?? "{}");

/** Of an export, which has its Python in the browser; otherwise empty. */
export const VERSION = document.documentElement.dataset.version ?? "";
export const offline = VERSION ? await import("./offline/engine.js") : null;

export const isReady = () => offline?.isReady() ?? true;

/** Its message names a text, and its cause goes into that. */
export class Unreachable extends Error {}

/** @param {{route: string} & Record<string, unknown>} request @returns {Promise<Reply>} */
export async function ask(request) {
  const isSlow = DECLARED.slow.includes(request.route.split("/")[0] ?? "");
  const body = JSON.stringify(request);
  let text = "unreachable";
  try {
    if (offline) return await offline.answer(body, isSlow);
    const signal = AbortSignal.timeout(isSlow ? SLOW : QUICK);
    const response = await fetch("engine", { method: "POST", body, signal });
    if (response.ok) return await response.json();
    if (response.status === 403) text = "locked";
  } catch (error) {
    const said = /** @type {{text?: string, cause?: string}} */ (error);
    throw new Unreachable(said.text ?? text, { cause: said.cause });
  }
  throw new Unreachable(text);
}
