// Runs in the head of every static page, which is whole without it. It follows the theme and the
// programming language that the user chose in the app, makes the listings tabs, and adds Copy. The
// way into the app keeps the language that is shown.
{
  let stored = new URLSearchParams();
  try {
    stored = new URLSearchParams(localStorage.getItem("kankyu") ?? "");
  } catch {
    // With storage blocked, the defaults apply.
  }
  Object.assign(document.documentElement.dataset, { script: "", theme: stored.get("theme") ?? "" });

  /** @param {HTMLElement} box */
  const connect = (box) => {
    const [tabs, listings] = [[...box.querySelectorAll("a")], [...box.querySelectorAll(".listing")]];
    const [button, status] = /** @type {HTMLElement[]} */ ([
      box.querySelector("button"),
      box.querySelector("[role=status]"),
    ]);
    const [label, hint] = [button.textContent, status.textContent];
    let shown = listings[0];

    /** @param {string | null} language */
    const show = (language) => {
      shown = listings.find((listing) => listing.id === language) ?? shown;
      for (const listing of listings) listing.toggleAttribute("hidden", listing !== shown);
      for (const tab of tabs) tab.setAttribute("aria-current", String(tab.hash === `#${shown.id}`));
      [button.textContent, status.textContent] = [label, hint];
      const tune = /** @type {HTMLAnchorElement} */ (document.querySelector(".opening a.primary"));
      const link = new URLSearchParams(tune.hash.slice(1));
      link.set("lang", shown.id);
      tune.hash = String(link);
    };
    show(stored.get("lang"));
    show(location.hash.slice(1));
    addEventListener("hashchange", () => show(location.hash.slice(1)));
    for (const tab of tabs) {
      tab.addEventListener("click", (event) => {
        event.preventDefault();
        show(tab.hash.slice(1));
        history.replaceState(null, "", tab.hash);
      });
    }

    button.addEventListener("click", async () => {
      const code = /** @type {HTMLElement} */ (shown.querySelector("pre"));
      try {
        await navigator.clipboard.writeText(code.textContent);
        button.textContent = button.dataset.done ?? label;
        setTimeout(() => (button.textContent = label), 1500);
      } catch {
        // Plain http has no clipboard.
        getSelection()?.selectAllChildren(code);
        status.textContent = status.dataset.refused ?? hint;
      }
    });
  };
  addEventListener("DOMContentLoaded", () =>
    /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".listings")).forEach(connect),
  );
}
