// Turns a selection in the transcript into a form's fields. The server verifies the words.

const PLACE = "transcript-place";
const GAP = 12;
const dialog = document.getElementById("add-evidence");
const offer = document.getElementById("add-selected");
const transcript = document.getElementById("transcript");
const fields = dialog.querySelector("form").elements;
const saidIn = (turn) => transcript.querySelector(`.said[data-turn="${turn}"]`);
const turns = [...fields.turn.options].map((each) => saidIn(each.value));

/** Return how far into a turn's text a point lies, in UTF-16 units, or the nearer end. */
function offsetIn(said, node, offset) {
  const range = document.createRange();
  range.selectNodeContents(said);
  const side = range.comparePoint(node, offset);
  if (side) return side < 0 ? 0 : said.textContent.length;
  range.setEnd(node, offset);
  return range.toString().length;
}

/** A finger or a mouse seldom stops at a word's edge, and a quote may not end inside one. */
function wholeWords(text, start, end) {
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text);
  const last = segments.containing(end - 1);
  return [segments.containing(start).index, last.index + last.segment.length];
}

/** Return the selected words, if they are in just one of the student's turns. */
function selected() {
  const selection = getSelection();
  if (selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const found = turns.filter((said) => range.intersectsNode(said)).flatMap((said) => {
    const text = said.textContent;
    const from = offsetIn(said, range.startContainer, range.startOffset);
    const to = offsetIn(said, range.endContainer, range.endOffset);
    if (!text.slice(from, to).trim()) return [];
    const [start, end] = wholeWords(text, from, to);
    // The server counts code points, of which an emoji is one.
    return { turn: said.dataset.turn, start: [...text.slice(0, start)].length, words: text.slice(start, end).trim() };
  });
  return found.length === 1 ? found[0] : null;
}

function showOffer() {
  offer.hidden = dialog.open || !selected();
  if (offer.hidden) return;
  // Below the words, since a phone puts its own menu above them.
  const { left, bottom } = getSelection().getRangeAt(0).getBoundingClientRect();
  offer.style.left = `${Math.max(GAP, Math.min(left, innerWidth - offer.offsetWidth - GAP))}px`;
  offer.style.top = `${Math.min(bottom + 2 * GAP, innerHeight - offer.offsetHeight - GAP)}px`;
}

function fill({ turn, start = 0, words = saidIn(turn).textContent }) {
  fields.turn.value = turn;
  fields.start.value = start;
  fields.words.value = words;
}

function open() {
  const chosen = selected();
  fill(chosen ?? { turn: fields.turn.value });
  const criteria = [...document.querySelectorAll(".criterion")];
  fields.place.selectedIndex = Math.max(0, criteria.findIndex((each) => each.matches(".current")));
  dialog.showModal();
  (chosen ? fields.place : fields.turn).focus();
  offer.hidden = true;
}

for (const button of [offer, document.getElementById("open-evidence")]) {
  button.addEventListener("click", open);
  // A press would otherwise end the selection before the click.
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
document.addEventListener("selectionchange", showOffer);
addEventListener("scroll", showOffer, { capture: true, passive: true });
fields.turn.addEventListener("change", () => fill({ turn: fields.turn.value }));
document.getElementById("close-evidence").addEventListener("click", () => dialog.close());
// The page's keys, one of which releases the report, are not for here.
dialog.addEventListener("keydown", (event) => event.stopPropagation());

// Either form comes back to this page, where the teacher's place should be as they left it.
addEventListener("submit", ({ target }) => {
  if (target.closest("#add-evidence, #change-evidence")) sessionStorage.setItem(PLACE, transcript.scrollTop);
});
transcript.scrollTop = sessionStorage.getItem(PLACE) ?? transcript.scrollTop;
sessionStorage.removeItem(PLACE);
if ("refused" in dialog.dataset) dialog.showModal();
