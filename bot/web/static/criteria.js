// Saving a level without loading the page, so that no card moves while a teacher reads on.

const answers = document.getElementById("answers");

function say(card, notice) {
  card.querySelector(".notice")?.remove();
  card.append(notice);
  notice.tabIndex = -1;
  notice.focus({ preventScroll: true });
}

function problem(words) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad" });
  notice.role = "alert";
  notice.textContent = words;
  return notice;
}

async function save(event) {
  event.preventDefault();
  const form = event.target;
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const body = new URLSearchParams(new FormData(form));
  const answer = await fetch(form.action, { method: "POST", body }).catch(() => null);
  const page = new DOMParser().parseFromString(answer ? await answer.text() : "", "text/html");
  form.ariaBusy = null;
  const card = form.closest(".answer");
  // With no card in the answer, as after a sign-in has ended, ours stays with what was typed.
  const fresh = page.getElementById(card.id) ?? card;
  const notice = page.querySelector("main > .notice[role]") ?? problem(answers.dataset.failed);
  if (fresh !== card) {
    card.replaceWith(fresh);
    const counts = page.querySelectorAll("#spread :is(small, meter)");
    const shown = document.querySelectorAll("#spread :is(small, meter)");
    if (counts.length === shown.length) shown.forEach((each, i) => each.replaceWith(counts[i]));
  }
  say(fresh, notice);
}

/** A phone shows no tooltip, so the words of the level that was picked go under it. */
function describe({ target }) {
  if (target.name !== "outcome") return;
  target.form.querySelector("[data-descriptor]").textContent = target.closest("label").title;
}

answers?.addEventListener("submit", save);
answers?.addEventListener("change", describe);
