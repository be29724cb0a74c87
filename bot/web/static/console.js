// What every page shares. Each part looks for its own data- attribute.

const POLL_MS = 1500;

/** A link's token follows the #, which no server sees, until a press posts it. */
function takeToken() {
  const panel = document.querySelector("[data-with-token]");
  if (!panel || location.hash.length < 2) return;
  panel.querySelector("[name=token]").value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  panel.hidden = false;
  document.querySelector("[data-without-token]").hidden = true;
  panel.querySelector("button").focus();
}

/** `data-key="a"` makes a key press a button or follow a link, except while typing. */
function pressByKey(event) {
  const isTyping = event.target.closest("textarea, select, input:not([type=radio], [type=checkbox])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]:not(:disabled)`);
  if (!control) return;
  event.preventDefault();
  control.focus();
  control.click();
}

/** A second press would send a form twice. */
function sendOnce(event) {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  // A download leaves the page where it is.
  setTimeout(() => (form.ariaBusy = null), 3000);
}

async function followWork() {
  const shown = document.querySelectorAll("[data-working]");
  if (!shown.length) return;
  const answer = await fetch(location.href).catch(() => null);
  if (answer) {
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    for (const each of shown) {
      const now = page.getElementById(each.id);
      if (!now?.hasAttribute("data-working")) {
        // Loading the page again would lose a teacher's ticks, or what they are typing.
        if (!document.querySelector("[data-keep]:is(:checked, :focus)")) return location.reload();
        (each.closest("[data-work]") ?? each).remove();
      } else if (now.innerHTML !== each.innerHTML) each.replaceChildren(...now.childNodes);
    }
  }
  setTimeout(followWork, POLL_MS);
}

/** Ask before leaving a `data-unsaved` form that was typed in, or that holds an earlier page's typing. */
function guardUnsaved() {
  const form = document.querySelector("[data-unsaved] form");
  if (!form) return;
  let isUnsaved = form.closest("[data-unsaved]").dataset.unsaved === "true";
  form.addEventListener("input", () => (isUnsaved = true));
  form.addEventListener("submit", () => (isUnsaved = false));
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
}

// Back to a form's answer would otherwise show the browser's own error page.
if (document.body.dataset.address) history.replaceState(null, "", document.body.dataset.address);
guardUnsaved();
takeToken();
addEventListener("hashchange", takeToken);
addEventListener("keydown", pressByKey);
addEventListener("submit", sendOnce);
setTimeout(followWork, POLL_MS);
