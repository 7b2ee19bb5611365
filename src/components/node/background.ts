import { Worker } from "node:worker_threads";

/** Runs in the worker: calls the module's default export for each message, one after another. */
const SERVE = `
const { parentPort, workerData } = require("node:worker_threads");
require(workerData.loader);
parentPort.on("message", ({ id, input }) => {
  try {
    parentPort.postMessage({ id, output: require(workerData.file).default(input) });
  } catch (error) {
    parentPort.postMessage({ id, error });
  }
});`;

interface Reply {
  id: number;
  output?: unknown;
  error?: unknown;
}

interface Thread {
  worker: Worker;
  waiting: Map<number, (reply: Reply) => void>;
  lastId: number;
}

// The dev server loads the config's modules anew on a reload, and must keep its threads.
const shared = globalThis as { backgroundThreads?: Map<string, Thread> };

function start(file: string): Thread {
  const workerData = { file, loader: require.resolve("tsx/cjs") };
  const worker = new Worker(SERVE, { eval: true, workerData });
  const waiting: Thread["waiting"] = new Map();
  worker.on("message", (reply: Reply) => waiting.get(reply.id)?.(reply));
  worker.on("error", (error) => {
    shared.backgroundThreads?.delete(file);
    for (const [id, settle] of waiting) settle({ id, error });
  });
  return { worker, waiting, lastId: 0 };
}

/**
 * Calls the default export of `file` on a thread of its own, so that the bundler need not wait for
 * it. The thread stays, with what it has cached, but does not keep the process alive when idle.
 */
export function inBackground<Output>(file: string, input?: unknown): Promise<Output> {
  const threads = (shared.backgroundThreads ??= new Map<string, Thread>());
  const thread = threads.get(file) ?? start(file);
  threads.set(file, thread);
  const { worker, waiting } = thread;
  const id = ++thread.lastId;
  worker.ref();
  const result = new Promise<Output>((resolve, reject) => {
    waiting.set(id, ({ output, error }) => {
      waiting.delete(id);
      if (waiting.size === 0) worker.unref();
      if (error) reject(error as Error);
      else resolve(output as Output);
    });
  });
  // A caller may await it much later; a failure must not end the process before then.
  result.catch(() => undefined);
  worker.postMessage({ id, input });
  return result;
}
