// What runs in a worker. It is started from its own source text, so it can use nothing outside its body.

/** The first message is the WebAssembly, and each later one a question with its time limit. */
export function runEngines() {
  /** @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, answer(seconds: number): number }} Exports */
  /** @type {Promise<Exports>} */
  let engines;

  /** @param {MessageEvent<ArrayBuffer | [question: string, seconds: number]>} event */
  onmessage = async ({ data }) => {
    if (data instanceof ArrayBuffer) {
      const host = { milliseconds: () => performance.now() };
      engines = WebAssembly.instantiate(data, { host }).then(
        ({ instance }) => /** @type {Exports} */ (instance.exports),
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
      const question = new TextEncoder().encode(data[0]);
      view(question.length).set(question);
      const length = answer(data[1]);
      const reply = JSON.parse(new TextDecoder().decode(view(Math.abs(length))));
      postMessage(length < 0 ? { refusal: reply } : { answer: reply });
    } catch {
      postMessage(null);
    }
  };
}
