// What runs in the worker of the Code view: the engines, and the Python that they ask to run a
// program. It starts from its own source text, so it can use nothing outside it.

/** The first message has the files, and each later one a question. */
export function runPython() {
  const SECONDS = 100;
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  /** @type {Promise<(question: string) => Reply>} */
  let ready;

  /** @param {Record<string, ArrayBuffer>} files */
  async function loadPython(files) {
    /** @param {string} name */
    const load = (name) =>
      import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
    // Python gets its own files from memory, and a program can fetch nothing else.
    globalThis.fetch = async (address) => {
      const file = files[String(address).split("/").pop() ?? ""];
      const headers = { "Content-Type": "application/wasm" };
      return new Response(file, { status: file ? 200 : 404, headers });
    };
    const { loadPyodide } = await load("pyodide.mjs");
    const { default: createPyodideModule } = await load("pyodide.asm.mjs");
    const ignore = () => {};
    return loadPyodide({
      createPyodideModule,
      indexURL: "https://python.invalid/",
      // A program sees nothing of JavaScript.
      jsglobals: Object.create(null),
      stdout: ignore,
      stderr: ignore,
    });
  }

  /** @param {Record<string, ArrayBuffer>} files */
  async function start(files) {
    /** @type {(request: string) => string} */
    let askPython = () => "";
    let pending = new Uint8Array();
    /** @type {(address: number, length: number) => Uint8Array} */
    const bytesAt = (address, length) => new Uint8Array(memory.buffer, address >>> 0, length);
    const host = {
      milliseconds: () => performance.now(),
      /** @type {(address: number, length: number) => number} */
      ask_python(address, length) {
        pending = encoder.encode(askPython(decoder.decode(bytesAt(address, length))));
        return pending.length;
      },
      /** @param {number} address */
      take_reply: (address) => bytesAt(address, pending.length).set(pending),
    };
    const { instance } = await WebAssembly.instantiate(files["engines.wasm"], { host });
    const { memory, buffer, answer } = /** @type {EngineExports} */ (instance.exports);

    /** @param {string} text */
    function askEngines(text) {
      const question = encoder.encode(text);
      bytesAt(buffer(question.length), question.length).set(question);
      const length = answer(SECONDS);
      const size = Math.abs(length);
      const reply = JSON.parse(decoder.decode(bytesAt(buffer(size), size)));
      return length < 0 ? { refusal: reply } : { answer: reply };
    }

    const python = await loadPython(files);
    const { bootstrap, sources } = askEngines(JSON.stringify({ ask: "runner" })).answer;
    const globals = python.toPy({ __name__: "bootstrap", sources });
    askPython = python.runPython(`${bootstrap}\ninstall(sources).answer`, { globals });
    return askEngines;
  }

  /** @param {MessageEvent<{ files: Record<string, ArrayBuffer> } | { question: string }>} event */
  onmessage = async ({ data }) => {
    if ("files" in data) {
      ready = start(data.files);
      return;
    }
    try {
      postMessage((await ready)(data.question));
    } catch (error) {
      console.debug(error);
      postMessage(null);
    }
  };
}
