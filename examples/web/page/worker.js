// A static import would wait for the WebAssembly, and messages sent meanwhile would be lost.
const loading = import('./tasks.js');

addEventListener('message', async ({ data: { task, parameters } }) => {
  try {
    const tasks = /** @type {Record<string, Function>} */ (await loading);
    postMessage({ value: tasks[task](...parameters) });
  } catch (error) {
    const { message, status } = /** @type {Error & {status?: number}} */ (error);
    postMessage({ message, status });
  }
});
