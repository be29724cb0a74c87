// Ticking rows of the queue: all at once, and with a count on the button.

const ticks = [...document.querySelectorAll("#ticked [name=seen]")];
const tickAll = document.querySelector("[data-tick-all]");
const accept = document.querySelector("[data-accept-ticked]");

function showCount() {
  const count = ticks.filter((each) => each.checked).length;
  if (accept) {
    accept.disabled = !count;
    accept.querySelector("span").textContent = count ? ` (${count})` : "";
  }
  if (tickAll) {
    tickAll.checked = count === ticks.length;
    tickAll.indeterminate = count > 0 && !tickAll.checked;
  }
}

tickAll?.addEventListener("change", () => ticks.forEach((each) => (each.checked = tickAll.checked)));
addEventListener("change", showCount);
addEventListener("pageshow", showCount);
showCount();
