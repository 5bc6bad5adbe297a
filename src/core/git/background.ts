import type { SpawnOptionsWithoutStdio } from 'node:child_process';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';

/** A piece of the output, or at the end whether the program succeeded. */
export type Printed = string | boolean;

interface Job {
  program: string;
  args: readonly string[];
  options: SpawnOptionsWithoutStdio;
  mostCharacters: number;
  port: MessagePort;
  /** Counts the messages, so that the reader can sleep until the next. */
  sent: Int32Array;
}

/** After this long without a word, the thread or the program is given up. */
const SILENCE_MS = 5000;

/**
 * Starts a program, and gives a function that waits for what it prints next. A thread empties the pipe meanwhile, so
 * the caller stays synchronous. Neither keeps the process alive.
 */
export function startInBackground(task: Omit<Job, 'port' | 'sent'>): () => Printed {
  const { port1: inbox, port2: port } = new MessageChannel();
  const sent = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData: Job = { ...task, port, sent };
  try {
    // Unless it has streams of its own, a thread opens those of the process.
    const options = { eval: true, execArgv: [], stdout: true, stderr: true, workerData, transferList: [port] };
    new Worker(`(${String(relay)})(require)`, options).on('error', () => undefined).unref();
  } catch {
    return () => false;
  }
  let received = 0;
  return () => {
    Atomics.wait(sent, 0, received++, SILENCE_MS);
    return (receiveMessageOnPort(inbox)?.message as Printed | undefined) ?? false;
  };
}

/** It runs in the thread, from its own text, so it can use nothing that stands outside it. */
function relay(load: NodeJS.Require): void {
  const { workerData } = load('node:worker_threads') as { workerData: Job };
  const { spawn } = load('node:child_process') as typeof import('node:child_process');
  const { program, args, options, mostCharacters, port, sent } = workerData;
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'ignore'] });
  let characters = 0;
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    if ((characters += text.length) > mostCharacters) child.kill();
    child.emit('printed', text);
  });
  child.on('error', () => child.emit('printed', false));
  child.on('close', (status) => child.emit('printed', status === 0));
  child.on('printed', (printed: Printed) => {
    port.postMessage(printed);
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
  });
}
