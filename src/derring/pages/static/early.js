// A page shows before its other scripts have run. A tap in that time is held, and made again.

{
  const taps = [];
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };

  function hold(event) {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    button.setAttribute("aria-busy", true);
    if (!taps.includes(button)) taps.push(button);
  }

  // The browser would press the form's first button, which may not be the one that Enter means.
  function ignoreEnter(event) {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
  }

  addEventListener("click", hold, options);
  addEventListener("keydown", ignoreEnter, options);
  const opened = new Promise((resolve) => document.addEventListener("opened", ({ detail }) => resolve(detail)));
  document.addEventListener("DOMContentLoaded", async () => {
    // A published game first looks for a save, which may have gone further than this page.
    const { keepTaps } = document.getElementById("published") ? await opened : { keepTaps: true };
    holding.abort();
    for (const button of taps) {
      button.removeAttribute("aria-busy");
      // The bar's panels mean the same however far the game has gone.
      if (keepTaps || button.matches("#bar [data-panel]")) button.click();
    }
  });
}
