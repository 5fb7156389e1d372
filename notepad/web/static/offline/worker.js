// One Python, off the page's thread. It says {loaded}, {ready}, {id, reply} or {dead}.

const home = new URL("../", import.meta.url).href;

// Pyodide fetches its own files, so this is where they can be counted.
const plainFetch = fetch;
globalThis.fetch = async (address, options) => {
  const response = await plainFetch(address, options);
  if (!(response.ok && response.body)) throw new Error(`${response.status} for ${address}`);
  if (!String(address).endsWith(".json")) count(response.clone()).catch(die);
  // Streamed compiling asks for this type. A response that has it is left as it is, so that the
  // browser can reuse the code that it compiled at an earlier start.
  const headers = { "Content-Type": "application/wasm" };
  const mistyped = response.headers.get("Content-Type") !== headers["Content-Type"];
  return mistyped && String(address).endsWith(".wasm")
    ? new Response(response.body, { headers })
    : response;
};

/** @param {Response} response */
async function count(response) {
  await response.body?.pipeTo(
    new WritableStream({ write: (chunk) => postMessage({ loaded: chunk.length }) }),
  );
}

/** The layout is in web/offline/runtime.py. */
async function unpacked() {
  const packed = await fetch(`${home}python.bin`);
  const stream = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return index.map(([name, size]) => {
    at += size;
    return { path: `/app/${name}`, data: bytes.subarray(at - size, at) };
  });
}

async function start() {
  const loading = import(`${home}pyodide/pyodide.mjs`).then((found) => found.loadPyodide());
  const [pyodide, files] = await Promise.all([loading, unpacked()]);
  for (const { path, data } of files) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
  const answer = pyodide.runPython(`
import gc, sys
sys.path.insert(0, "/app")
gc.disable()
from notepad.web.in_browser import answer, start
start()
gc.freeze()
gc.enable()
answer`);
  addEventListener("message", ({ data: { id, request } }) => {
    try {
      postMessage({ id, reply: answer(request) });
    } catch (error) {
      postMessage({ dead: String(error) });
    }
  });
  // A worker that is killed says nothing, but it lets go of its lock.
  if (!navigator.locks) return postMessage({ ready: true });
  await navigator.locks.request(self.name, () => new Promise(() => postMessage({ ready: true })));
}

/** @param {unknown} error */
const die = (error) => postMessage({ dead: String(error) });
addEventListener("unhandledrejection", (event) => die(event.reason));
start().catch(die);
