// Keep one whole version for use without a network. A new one waits until the app is closed.

/** @type {any} the worker's scope, which the DOM's types lack; the export sets `release` on it */
const scope = self;
/** @type {{version: string, files: Record<string, string>}} */
const { version, files } = scope.release;
const home = scope.registration.scope;
const family = `clue-notepad ${home} `;

/** Hosts redirect index.html to the folder. @param {string} address */
const placeOf = (address) => address.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** All or nothing: `addAll` stores none unless every file comes, with its hash. */
async function install() {
  const requests = Object.entries(files).map(
    ([name, integrity]) => new Request(placeOf(home + name), { integrity, cache: "no-cache" }),
  );
  await (await caches.open(family + version)).addAll(requests);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + version) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const options = { cacheName: family + version, ignoreVary: true };
  return (await caches.match(placeOf(request.url), options)) ?? fetch(request);
}

/** @typedef {{request: Request, waitUntil: Function, respondWith: Function}} Extendable */
scope.oninstall = (/** @type {Extendable} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {Extendable} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {Extendable} */ event) => event.respondWith(answer(event.request));
