// Texts by key, in IndexedDB, where a write is known to be done once its transaction completes.
// Each tab reads from a copy in memory, which the others tell it to refresh.

const NAME = "clue-notepad:2"; // with the version of this layout
const JOURNAL = `${NAME}:unsaved:`;
const PATIENCE = 4000; // milliseconds. In a home-screen app, IndexedDB can fall silent.

/** @typedef {Map<string, string | null>} Texts null is for a key that is gone */

/** Its message names a text: "storage" or "silent". */
export class StorageRefused extends Error {
  /** Only this is a reason to give anything up. Any other refusal may pass. */
  get isFull() {
    return this.cause instanceof DOMException && this.cause.name === "QuotaExceededError";
  }
}

/** @type {Map<string, string>} */
const copy = new Map();
/** @type {Texts} written here, and not yet known to be stored */
const unsaved = new Map();
const others = new BroadcastChannel(NAME);
/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** Hears "change" if another tab has written, or a write that was given up on is done after all. */
export const changes = new EventTarget();
const tell = () => changes.dispatchEvent(new Event("change"));

/** @param {string} key */
export const read = (key) => (unsaved.has(key) ? unsaved.get(key) : copy.get(key)) ?? null;

/** @param {string} start */
export const keysFrom = (start) =>
  [...new Set([...copy.keys(), ...unsaved.keys()])]
    .filter((key) => key.startsWith(start) && read(key) !== null)
    .sort();

/** @template T @param {(storage: Storage) => T} use */
export function inLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** What localStorage has under that prefix, without it. @param {string} prefix */
export const locallyFrom = (prefix) =>
  Object.entries(inLocalStorage((storage) => ({ ...storage })) ?? {})
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => /** @type {[string, string]} */ ([key.slice(prefix.length), text]));

/**
 * For what nobody waits on. A reload would cut its transaction short, so meanwhile it is also in
 * localStorage, which takes it at once. If it fails, it goes along with the next transaction.
 * @param {string} key @param {string | null} text @param {boolean} [matters] enough to wait for the disk
 */
export function write(key, text, matters = true) {
  unsaved.set(key, text);
  inLocalStorage((storage) => storage.setItem(JOURNAL + key, JSON.stringify(text)));
  transact([], () => {}, matters).catch(() => {});
}

/** @param {string} key */
function markSaved(key) {
  unsaved.delete(key);
  inLocalStorage((storage) => storage.removeItem(JOURNAL + key));
}

/** What a page that was closed could not finish writing. */
export const leftUnsaved = () =>
  locallyFrom(JOURNAL).map(
    ([key, json]) => /** @type {[string, string | null]} */ ([key, JSON.parse(json)]),
  );

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore("texts");
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {IDBObjectStore} stored @param {string[] | null} keys @returns {Promise<Texts>} */
async function textsIn(stored, keys) {
  const [found, texts] = await Promise.all([
    keys ?? resultOf(stored.getAllKeys()),
    keys ? Promise.all(keys.map((key) => resultOf(stored.get(key)))) : resultOf(stored.getAll()),
  ]);
  return new Map(found.map((key, at) => [String(key), texts[at] ?? null]));
}

/**
 * Read those keys (null: all), and let `change` alter what was read, while no other tab writes.
 * It resolves only once all of that is stored.
 * @template T @param {string[] | null} keys @param {(texts: Texts) => T} change
 * @param {boolean} [matters] @returns {Promise<T>}
 */
export async function transact(keys, change, matters = true) {
  let timer = 0;
  const done = run(keys, change, matters).catch(() => {
    connection = null; // Safari drops the connection of a page in the background
    return run(keys, change, matters);
  });
  /** @type {Promise<never>} */
  const silence = new Promise((_, reject) => {
    timer = setTimeout(() => {
      done.then(tell, () => {});
      reject(new StorageRefused("silent"));
    }, PATIENCE);
  });
  try {
    return await Promise.race([done, silence]);
  } catch (error) {
    connection = null;
    throw error instanceof StorageRefused ? error : new StorageRefused("storage", { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** @template T @param {string[] | null} keys @param {(texts: Texts) => T} change @param {boolean} matters */
async function run(keys, change, matters) {
  connection ??= connect();
  const durability = matters ? "strict" : "relaxed";
  const transaction = (await connection).transaction("texts", "readwrite", { durability });
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  const stored = transaction.objectStore("texts");
  // One key is always read, so that this waits for the transactions before it.
  const before = await textsIn(stored, keys && ["", ...keys]);
  const taken = new Map(unsaved);
  const texts = new Map([...before, ...taken]);
  const result = change(texts);
  const changed = [...texts].filter(([key, text]) => text !== before.get(key));
  try {
    for (const [key, text] of changed) text === null ? stored.delete(key) : stored.put(text, key);
  } catch (error) {
    transaction.abort();
    throw error;
  }
  if (!(await ended)) throw transaction.error;
  if (!keys) copy.clear();
  for (const [key, text] of texts) text === null ? copy.delete(key) : copy.set(key, text);
  for (const [key, text] of taken) if (unsaved.get(key) === text) markSaved(key);
  if (changed.length) others.postMessage(changed.map(([key]) => key));
  return result;
}

others.onmessage = ({ data: keys }) => transact(keys, () => {}, false).then(tell, () => {});
