// Keeps what a teacher has changed but not saved, in this tab alone, until they come back to it.

const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);

/** Tell whether a field differs from what is stored, which its `data-saved` gives. */
export function isChanged(field) {
  if (field.type === "textarea") return field.value.trim() !== field.dataset.saved.trim();
  if (field.type === "radio") return field.checked && !("saved" in field.dataset);
  return field.type === "checkbox" && field.checked !== "saved" in field.dataset;
}

export function keepDraft(form) {
  const key = `draft:${form.dataset.attempt}`;
  const fields = [...form.querySelectorAll("textarea, [type=radio], [type=checkbox]")];
  const version = form.elements.version.value;
  let isLeaving = false;

  function store(sentAt = null) {
    const changed = fields.filter(isChanged);
    const values = changed.map((each) => [nameOf(each), isTicked(each) ? each.checked : each.value]);
    if (changed.length) sessionStorage.setItem(key, JSON.stringify({ values, sentAt }));
    else sessionStorage.removeItem(key);
  }

  function restore() {
    const draft = JSON.parse(sessionStorage.getItem(key));
    const wasSaved = draft?.sentAt && (draft.sentAt !== version || document.querySelector("main > .good"));
    if (!draft || wasSaved) return;
    const values = new Map(draft.values);
    for (const each of fields.filter((field) => values.has(nameOf(field)))) {
      each[isTicked(each) ? "checked" : "value"] = values.get(nameOf(each));
    }
    document.getElementById("restored").hidden = !fields.some(isChanged);
  }

  // The server fills a refused form in by itself.
  if (!("refused" in form.dataset)) restore();
  store();
  form.addEventListener("input", () => {
    isLeaving = false;
    store();
  });
  document.getElementById("discard").addEventListener("click", () => {
    sessionStorage.removeItem(key);
    isLeaving = true;
    location.reload();
  });
  addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    // Any other form of the attempt comes back to this page, where the draft is waiting.
    isLeaving = Boolean(event.target.closest("main"));
    if (event.target === form) store(version);
  });
  addEventListener("pageshow", () => (isLeaving = false));
  addEventListener("beforeunload", (event) => {
    if (!isLeaving && fields.some(isChanged)) event.preventDefault();
  });
}
