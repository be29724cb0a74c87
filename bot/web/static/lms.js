// The pages that an LMS opens. Each part looks for its own data- attribute.

const POLL_MS = 2500;

/** Storage and cookies throw in a frame whose browser forbids them. */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Go on to the LMS if the launch can end in this frame. If not, the page offers a new tab. */
function logIn(panel) {
  const { login, state, proof, origins } = panel.dataset;
  const isStored = ifAllowed(() => (sessionStorage.setItem(state, proof), true));
  const isKept = isStored || ifAllowed(() => document.cookie.includes(proof));
  const mayBeFramed = [...(location.ancestorOrigins ?? [])].every((each) => origins.split(" ").includes(each));
  if (isKept && mayBeFramed) location.replace(login);
  else panel.classList.add("stuck");
}

/** The launch came back with no cookie, so send it again with what this frame has kept. */
function prove(form) {
  const state = form.elements.state.value;
  form.elements.proof.value = ifAllowed(() => sessionStorage.getItem(state)) ?? "";
  ifAllowed(() => sessionStorage.removeItem(state));
  form.submit();
}

/** Move on by itself once the code has been typed in chat. */
async function watch(form) {
  const shown = document.getElementById("linking").dataset.code;
  const body = new URLSearchParams(new FormData(form));
  const answer = document.hidden ? null : await fetch(form.action, { method: "POST", body }).catch(() => null);
  if (answer?.ok) {
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (page.getElementById("linking")?.dataset.code !== shown) return form.submit();
  }
  if (!answer || answer.ok) setTimeout(watch, POLL_MS, form);
}

const parts = {
  "[data-login]": logIn,
  "[data-prove]": prove,
  "[data-send-now]": (form) => form.submit(),
  "[data-registered]": () => (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"),
  "form.watching": (form) => setTimeout(watch, POLL_MS, form),
};
for (const [selector, run] of Object.entries(parts)) {
  const found = document.querySelector(selector);
  if (found) run(found);
}
