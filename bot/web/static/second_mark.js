// Second marking by keyboard: a level's key answers one criterion, and moves on to the next.

const form = document.querySelector(".second-mark");
const conversation = document.querySelector(".conversation");
const criteria = [...form.querySelectorAll("fieldset")];
const unanswered = () => criteria.find((each) => !each.querySelector(":checked"));
const PAGING = { PageDown: 0.8, PageUp: -0.8 };

function goTo(criterion, preventScroll = false) {
  const answer = criterion?.querySelector(":checked") ?? criterion?.querySelector("input");
  (answer ?? form.querySelector("button")).focus({ preventScroll });
  if (!preventScroll) criterion?.scrollIntoView({ block: "nearest" });
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.closest("textarea")) return;
  const criterion = event.target.closest("fieldset") ?? unanswered();
  const answer = criterion?.querySelector(`[data-shortcut="${CSS.escape(event.key)}"]`);
  if (answer) {
    answer.checked = true;
    goTo(criteria[criteria.indexOf(criterion) + 1] ?? unanswered());
  } else if (event.key === "Backspace") {
    goTo(criterion ? (criteria[criteria.indexOf(criterion) - 1] ?? criterion) : criteria.at(-1));
  } else if (event.key === "c") {
    form.elements.note.focus();
  } else if (event.key in PAGING && conversation.scrollHeight > conversation.clientHeight) {
    conversation.scrollIntoView({ block: "nearest" });
    conversation.scrollBy(0, PAGING[event.key] * conversation.clientHeight);
  } else return;
  event.preventDefault();
});

// The conversation is read first, so the page stays at its top.
goTo(unanswered(), true);
