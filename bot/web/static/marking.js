// Marking one attempt: the keys, the running total, and quotes that lead to their criteria.

import { keepDraft, isChanged } from "./marking-draft.js";

const LOOK_MS = 700;
const form = document.getElementById("marks");
const accept = document.getElementById("accept");
const criteria = [...form.querySelectorAll(".criterion")];
let current, lit, latestTotal;
let quietSince = performance.now();

function select(criterion) {
  current?.classList.remove("current");
  current = criterion;
  current.classList.add("current");
}

function goTo(criterion) {
  if (!criterion) return;
  criterion.focus({ preventScroll: true });
  criterion.scrollIntoView({ block: "nearest" });
}

/** Pick a quote out in the transcript, whichever others overlap it. */
function showQuote(anchor) {
  for (const each of document.querySelectorAll(".lit")) each.classList.remove("lit");
  const marks = document.querySelectorAll(`#transcript mark.${anchor}`);
  for (const each of marks) each.classList.add("lit");
  marks[0]?.closest(".turn").scrollIntoView({ block: "nearest" });
  marks[0]?.scrollIntoView({ block: "nearest" });
  lit = anchor;
}

function showNextQuote() {
  const anchors = [...current.querySelectorAll(".where")].map((each) => each.hash.slice(1));
  if (anchors.length) showQuote(anchors[(anchors.indexOf(lit) + 1) % anchors.length]);
}

function followClick({ target }) {
  const reusable = target.closest(".reusable button");
  if (reusable) return insert(reusable);
  const mark = target.closest(".said mark");
  // Someone who is selecting words does not want to be taken elsewhere.
  if (!mark || !getSelection().isCollapsed) return;
  const anchors = [...mark.classList].filter((each) => /^(quote|cue)-/.test(each));
  showQuote(anchors[(anchors.indexOf(lit) + 1) % anchors.length]);
  goTo(document.getElementById(lit.replace(/^\w+/, "evidence")));
}

function followQuote(event) {
  const link = event.target.closest("a[href^='#quote-'], a[href^='#cue-']");
  if (!link) return;
  event.preventDefault();
  showQuote(link.hash.slice(1));
}

function write(panel) {
  const box = panel.querySelector("textarea");
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
}

function insert(button) {
  const box = button.closest(".comment").querySelector("textarea");
  box.value = `${box.value.trimEnd()} ${button.value}`.trimStart();
  write(box.parentNode);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function nextBlank() {
  return form.querySelector("[data-blank]:has([value=blank]:checked)");
}

function choose(key) {
  const option = current.querySelector(`[data-press~="${CSS.escape(key)}"]`);
  if (!option) return;
  option.click();
  if (/\d/.test(key)) write(current);
  else goTo(("blank" in current.dataset && nextBlank()) || current);
}

/** Return what a key does, if anything. Keys that press a button or a link are console.js's. */
function commandFor(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey) {
    if (!form.contains(target) && target.closest("form, dialog")) return;
    return { Enter: () => accept?.click(), s: () => document.getElementById("save")?.click() }[key];
  }
  if (event.altKey) {
    const offered = (target.closest(".comment") ?? current).querySelectorAll(".reusable button");
    const button = offered[event.code.match(/^Digit([1-9])$/)?.[1] - 1];
    return button && (() => button.click());
  }
  if (target.closest("textarea, select, dialog, input:not([type=radio], [type=checkbox])")) {
    return key === "Escape" && form.contains(target) && (() => goTo(target.closest(".panel")));
  }
  const at = criteria.indexOf(current);
  const inTurn = [...criteria.slice(at + 1), ...criteria.slice(0, at + 1)];
  if (/^[A-Z]$/.test(key)) return () => goTo(inTurn.find((each) => each.dataset.letter[0] === key));
  if (/^[0-9nx]$/.test(key)) return () => choose(key);
  return {
    j: () => goTo(criteria[at + 1]),
    k: () => goTo(criteria[at - 1]),
    c: () => write(current),
    o: () => write(document.getElementById("overall")),
    v: showNextQuote,
  }[key];
}

function onKey(event) {
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || "jk".includes(event.key)) command();
}

/** A press so soon after the page came, or after another such press, was meant for the last page. */
function guardAccept(event) {
  if (event.submitter !== accept || performance.now() - quietSince >= LOOK_MS) return;
  event.preventDefault();
  quietSince = performance.now();
}

async function showTotal() {
  const levels = [...new FormData(form)].filter(([name]) => name.startsWith("level."));
  const asked = (latestTotal = `${form.dataset.attempt}/total?${new URLSearchParams(levels)}`);
  const answer = await fetch(asked).catch(() => null);
  const words = answer?.ok ? await answer.text() : "";
  if (asked !== latestTotal) return;
  // With no answer, no figure is better than an old one.
  const figures = new DOMParser().parseFromString(words, "text/html");
  for (const id of ["total", "glance"]) {
    document.getElementById(id).replaceChildren(...(figures.getElementById(id)?.childNodes ?? []));
  }
}

function showEdits() {
  for (const each of criteria) {
    each.classList.toggle("edited", [...each.querySelectorAll("input, textarea")].some(isChanged));
  }
}

keepDraft(form);
select(("refused" in form.dataset && nextBlank()) || form.querySelector("[data-needed]") || criteria[0]);
showEdits();
if ([...form.querySelectorAll("[type=radio]")].some(isChanged)) showTotal();

addEventListener("keydown", onKey);
addEventListener("click", followClick);
addEventListener("click", followQuote);
addEventListener("pageshow", () => (quietSince = performance.now()));
// Before any other listener, which would take the form for sent.
addEventListener("submit", guardAccept, { capture: true });
form.addEventListener("focusin", ({ target }) => select(target.closest(".criterion") ?? current));
form.addEventListener("input", ({ target }) => {
  showEdits();
  if (target.type === "radio") showTotal();
});
