// One tab at a time changes a game. localStorage has no transactions, and a tab's view of it may lag
// by some milliseconds, so the digest of each write is also noted in IndexedDB, which has them.

const LONGEST_LAG = 2000; // milliseconds; after that, localStorage is believed
const PATIENCE = 1000; // milliseconds. IndexedDB can fall silent, and then localStorage must do alone.

let isSilent = false;

/** @template T @param {Promise<T>} answer @returns {Promise<T | null>} */
async function inTime(answer) {
  const late = new Promise((over) => setTimeout(over, PATIENCE, "late"));
  isSilent ||= (await Promise.race([answer, late])) === "late";
  answer.then(() => {
    isSilent = false;
  });
  return isSilent ? null : answer;
}

/** @type {Promise<IDBDatabase | null>} null where the browser has none to give */
const database = new Promise((opened) => {
  const request = indexedDB.open("clue-notepad-latch", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("writes");
  request.onsuccess = () => opened(request.result);
  request.onerror = () => opened(null);
}).catch(() => null);

/** @param {string} log */
function digest(log) {
  let hash = 0;
  for (let at = 0; at < log.length; at++) hash = (Math.imul(hash, 31) + log.charCodeAt(at)) | 0;
  return `${log.length}:${hash}`;
}

/**
 * Run `write`, unless another tab has just changed the game from `before`.
 * @param {string} game @param {string} before @param {string} after
 * @param {() => boolean} write says whether it wrote
 * @returns {Promise<boolean>} whether it is written
 */
export async function latched(game, before, after, write) {
  /** @type {IDBObjectStore | undefined} */
  let writes;
  try {
    writes = (await (isSilent ? null : inTime(database)))
      ?.transaction("writes", "readwrite", { durability: "relaxed" })
      .objectStore("writes");
  } catch {
    // The browser has closed the database, and localStorage must do alone.
  }
  if (!writes) return write();
  const request = writes.get(game);
  const read = new Promise((done) => {
    request.onsuccess = request.onerror = done;
  });
  if (!(await inTime(read))) return write();
  const latest = request.result;
  const lags =
    latest && latest.digest !== digest(before) && Math.abs(Date.now() - latest.at) < LONGEST_LAG;
  if (lags || !write()) return false;
  if (!request.error) writes.put({ digest: digest(after), at: Date.now() }, game);
  return true;
}
