// Print and Publish.

import { editor } from "../editor.js";
import { ask } from "../server.js";
import { byId, element } from "../elements.js";
import { paragraphs } from "./sections.js";

const LOOK_EVERY_MS = 300;

// It follows the work for as long as it is on the page.
function progressBar() {
  const [words, bar] = [element("p", {}, "Starting…"), element("progress", { ariaLabel: "Progress" })];
  async function look() {
    if (!bar.isConnected) return;
    const { doing, done, total } = await ask("progress");
    if (words.textContent !== `${doing}…`) words.textContent = `${doing}…`;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
    lookSoon();
  }
  // If derring has stopped, the work's own request says so.
  const lookSoon = () => setTimeout(() => look().catch(() => {}), LOOK_EVERY_MS);
  lookSoon();
  return [words, bar];
}

function refusal({ message, problems }, dialog) {
  if (!problems) return [element("p", { className: "refusal" }, message)];
  const rows = problems.map(({ line, column, message }) => {
    function onclick() {
      dialog.close();
      editor.jumpToLine(line, column);
    }
    return element("button", { type: "button", className: "quiet", onclick }, element("b", {}, `Line ${line}`), " ", message);
  });
  const lead = rows.length === 1 ? "Mend this first. Click it to go to its line." : "Mend these first. Click one to go to its line.";
  return [element("p", { className: "refusal" }, lead), ...rows];
}

function offer(path, options, advice) {
  const dialog = byId(`${path}-dialog`);
  const [form, outcome, button] = ["form", ".outcome", ".primary"].map((each) => dialog.querySelector(each));
  let making, address;

  async function download() {
    making = new AbortController();
    const { signal } = making;
    button.disabled = true;
    outcome.replaceChildren(...progressBar());
    try {
      const { name, content, warnings } = await ask(path, { text: editor.text, ...options(form.elements) }, { signal });
      const bytes = Uint8Array.fromBase64?.(content) ?? Uint8Array.from(atob(content), (each) => each.charCodeAt(0));
      URL.revokeObjectURL(address);
      address = URL.createObjectURL(new Blob([bytes]));
      const file = element("a", { href: address, download: name }, name);
      const size = `${Math.max(bytes.length / 1e6, 0.1).toFixed(1)} MB`;
      const made = element("p", {}, file, `, ${size}, is in your downloads. ${advice}`);
      outcome.replaceChildren(made, ...paragraphs(warnings.map((warning) => `Warning: ${warning}`)));
      file.click();
    } catch (error) {
      outcome.replaceChildren(...(signal.aborted ? [] : refusal(error, dialog)));
    }
    button.disabled = false;
  }

  byId(path).addEventListener("click", () => {
    outcome.replaceChildren();
    dialog.showModal();
  });
  dialog.addEventListener("close", () => making?.abort());
  form.addEventListener("submit", (event) => {
    if (event.submitter !== button) return;
    event.preventDefault();
    download();
  });
}

offer("print", (fields) => ({ gm: fields.for.value === "gm", paper: fields.paper.value, white: fields.white.checked }), "");
offer("publish", () => ({}), "Open it in a browser, or give it to anybody.");
