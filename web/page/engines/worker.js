// What runs in a worker. It starts from its own source text, so it can use nothing outside it.

/** The first message is the WebAssembly, and each later one a question with its time limit. */
export function runEngines() {
  /** @type {Promise<EngineExports>} */
  let engines;

  /** @param {MessageEvent<ArrayBuffer | { question: string, seconds: number }>} event */
  onmessage = async ({ data }) => {
    if (data instanceof ArrayBuffer) {
      // Only the worker of the Code view has a Python.
      const absent = () => 0;
      const host = {
        milliseconds: () => performance.now(),
        ask_python: absent,
        take_reply: absent,
      };
      engines = WebAssembly.instantiate(data, { host }).then(
        ({ instance }) => /** @type {EngineExports} */ (instance.exports),
      );
      return;
    }
    try {
      const { memory, buffer, answer } = await engines;
      // The memory may move whenever the engines run, so each view of it is made afresh.
      const view = (/** @type {number} */ length) => {
        const address = buffer(length) >>> 0;
        return new Uint8Array(memory.buffer, address, length);
      };
      const question = new TextEncoder().encode(data.question);
      view(question.length).set(question);
      const length = answer(data.seconds);
      const reply = JSON.parse(new TextDecoder().decode(view(Math.abs(length))));
      postMessage(length < 0 ? { refusal: reply } : { answer: reply });
    } catch {
      postMessage(null);
    }
  };
}
