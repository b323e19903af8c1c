// Which rows a query finds. Case, diacritics, thousands separators and the marks between words do not count.
const plain = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "")
    .replace(/ł/g, "l").replace(/−/g, "-").replace(/’/g, "'").replace(/(\d),(?=\d{3})/g, "$1");

const wordsOf = (text) => text.match(/\B-?\.\d+|\B-\d[\d.]*|[\p{L}\p{N}]+(?:[._'][\p{L}\p{N}]+)*/gu) ?? [];

function found(texts, query) {
  const typed = plain(query).trim(), words = wordsOf(typed);
  const holding = texts.map((text) => (words.length ? words : [typed]).every((word) => text.includes(word)));
  if (words.length < 2) return holding;
  // Whole words come first, or "bić/zbić" would find every verb that ends in zbić.
  const whole = texts.map((text, at) => holding[at] && words.every((word) => wordsOf(text).includes(word)));
  return whole.includes(true) ? whole : holding;
}
