// The order of a column's cells. Those with no value come last, either way.
const alphabet = new Intl.Collator(document.body.dataset.alphabet, { numeric: true });

// The number that a cell starts with, or NaN. "<0.1%" falls just under 0.1%.
function numberIn(text) {
  const number = parseFloat(text.replace(/^[<>]|,/g, "").replace(/−/g, "-"));
  return number + ({ "<": -1e-9, ">": 1e-9 }[text[0]] ?? 0);
}

function sortedPlaces(texts, areNumbers, direction) {
  const keys = areNumbers ? texts.map(numberIn) : texts;
  const missing = keys.map((key) => Number.isNaN(key) || key === "" || key === "–");
  const compare = areNumbers ? (a, b) => a - b : alphabet.compare;
  const sign = direction === "ascending" ? 1 : -1;
  return [...keys.keys()].sort((a, b) =>
    missing[a] || missing[b] ? missing[a] - missing[b] : sign * compare(keys[a], keys[b]));
}
