/** @typedef {typeof import('./tasks.js')} Tasks */

/** Runs the functions of tasks.js in a worker, in order, so that the page never waits for them. */
export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  /**
   * @template {keyof Tasks} Name
   * @param {Name} task
   * @param {Parameters<Tasks[Name]>} parameters
   * @returns {Promise<ReturnType<Tasks[Name]>>}
   */
  ask(task, ...parameters) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ task, parameters });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Drops the work in hand. Its promises never settle. */
  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting = [];
  }

  #start() {
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data: { value, message, status } }) => {
      const asker = this.#waiting.shift();
      if (message === undefined) asker?.resolve(value);
      else asker?.reject(Object.assign(new Error(message), { status }));
    };
    worker.onerror = ({ message }) => {
      for (const { reject } of this.#waiting) reject(new Error(message ?? 'worker.js did not load'));
      this.stop();
    };
    return worker;
  }
}
