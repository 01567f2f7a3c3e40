// The only module that talks to derring.

export const link = location.pathname.replace(/\/+$/, "");

const STOPPED = "The editor has stopped. Run derring edit again, and open the link that it prints.";

export async function ask(path, body, { signal } = {}) {
  const sent = body instanceof Blob ? body : JSON.stringify(body, wellFormed);
  let response;
  try {
    response = await fetch(`${link}/${path}`, { method: body === undefined ? "GET" : "POST", body: sent, signal });
  } catch (error) {
    throw signal?.aborted ? error : new Error(STOPPED);
  }
  if (!response.ok) {
    const problem = await response.json().catch(() => ({ message: `${response.statusText}.` }));
    throw Object.assign(new Error(problem.message), { problems: problem.problems });
  }
  return response.json();
}

// Half of an emoji, which a paste can leave, has no form in UTF-8.
function wellFormed(key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

// A way to ask in which each call outdates the one before, which then gives null.
export function latest(path) {
  let last = null;
  const asking = async (body) => {
    last?.abort();
    last = new AbortController();
    const { signal } = last;
    try {
      const answer = await ask(path, body, { signal });
      return signal.aborted ? null : answer;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  };
  return Object.assign(asking, { abort: () => last?.abort() });
}
