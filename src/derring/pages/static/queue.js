// Actions go to the table one at a time, in the order of their taps, and wait for as long as it is away.

import { get, post, Unreachable } from "./server.js";

const FIRST_PAUSE = 300;
const LONGEST_PAUSE = 2000;
const PATIENCE = 10_000;
const OPPOSITE = { undo: "redo", redo: "undo" };
let tail = Promise.resolve();
// The undos, or the redos, that this page has just made in a row.
let run = [];
let waiting = 0;

async function untilAnswered(request) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      return await request(AbortSignal.timeout(PATIENCE));
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

// Quick clicks on Undo all name the step that the page still shows, and each means the one before the last.
// If anybody else has acted in between, the action stays as it is, and the table refuses it.
async function aimed(action) {
  // A lone reader's names no step.
  if (action.step === undefined) return action;
  if (!run.some(({ type, step }) => type === action.type && step === action.step)) return action;
  const { gm } = await untilAnswered((signal) => get("state", { signal }));
  return gm[OPPOSITE[action.type]] === run.at(-1).step ? { ...action, step: gm[action.type] } : action;
}

async function deliver(tapped) {
  const action = await aimed(tapped);
  // With this key, an action that is sent again counts once.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const receipt = await untilAnswered((signal) => post("actions", JSON.stringify(action), { headers, signal }));
  run = action.type in OPPOSITE ? [...run.filter(({ type }) => type === action.type), action] : [];
  return receipt;
}

const askBeforeLeaving = (event) => event.preventDefault();

// Leaving the page would lose whatever still waits. A page that always listens for that isn't kept for Back.
function countWaiting(change) {
  waiting += change;
  if (waiting) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

export function act(action) {
  countWaiting(1);
  const receipt = tail.then(() => deliver(action)).finally(() => countWaiting(-1));
  tail = receipt.catch(() => {});
  return receipt;
}
