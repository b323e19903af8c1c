// A table that is too wide is set tighter. If that is not enough, each row becomes a block of named values.
const isCut = (box) => box.scrollWidth > box.clientWidth;

function tighten(box) {
  if (!box.dataset.fit && isCut(box)) box.dataset.fit = "tight";
  if (box.dataset.fit === "tight" && isCut(box)) {
    const names = [...box.querySelectorAll("th")].map((header) => header.textContent);
    for (const cell of box.querySelectorAll("td:not([data-name])")) cell.dataset.name = names[cell.cellIndex];
    box.dataset.fit = "stacked";
  }
}

function fitTables() {
  const boxes = document.querySelectorAll(".rows");
  for (const box of boxes) delete box.dataset.fit;
  // Trying each setting on the first rows spares a long table all layouts but its last.
  document.body.classList.add("first-rows");
  boxes.forEach(tighten);
  document.body.classList.remove("first-rows");
  boxes.forEach(tighten);
}

// A phone also reports a resize when its address bar slides away.
let fittedWidth = innerWidth, isPrinting = false;
addEventListener("resize", () => {
  if (isPrinting || innerWidth === fittedWidth) return;
  fittedWidth = innerWidth;
  fitTables();
});
addEventListener("beforeprint", () => {
  isPrinting = true;
  document.body.classList.add("measuring-paper");
  fitTables();
  document.body.classList.remove("measuring-paper");
});
addEventListener("afterprint", () => {
  isPrinting = false;
  fitTables();
});
