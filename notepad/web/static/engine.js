// The way to the Python that knows the game.

/**
 * @typedef {object} Reply
 * @property {string} html
 * @property {string} title
 * @property {string} route
 * @property {string} language
 * @property {string} announce
 * @property {string | null} log the game as it now is, if the request changed it
 * @property {boolean} isNew that is a game of its own
 * @property {boolean} asks the screen is a question, to be answered first
 * @property {string[]} forget screens whose half-filled form is used up
 */

const PATIENCE = 90_000; // milliseconds

/** Of an export, which has its Python in the browser; otherwise empty. */
export const VERSION = document.documentElement.dataset.version ?? "";
const offline = VERSION ? await import("./offline/engine.js") : null;

export const isReady = () => offline?.isReady() ?? true;
export const started = async () => offline?.started();

export class Unreachable extends Error {}

/** @param {{route: string} & Record<string, unknown>} request @returns {Promise<Reply>} */
export async function ask(request) {
  try {
    const body = JSON.stringify(request);
    if (offline) return await offline.answer(body, request.route);
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch("engine", { method: "POST", body, signal });
    if (response.ok) return await response.json();
  } catch {
    // Said below, as for a refusal.
  }
  throw new Unreachable();
}
