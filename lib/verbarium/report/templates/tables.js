// A table's boxes, headers and rows all show one record of the reader's choices, which the browser's history keeps.
class ReadersTable {
  constructor(figure, place) {
    this.figure = figure;
    this.headers = [...figure.querySelectorAll("th")];
    this.inputs = [...figure.querySelectorAll("input")];
    this.rows = [...figure.querySelectorAll("tbody tr")];
    // A reloaded report may have other tables.
    this.key = [place, ...this.headers.map((header) => header.textContent)].join();
    this.choices = { query: "", minimum: "", column: -1, direction: "", ...history.state?.[this.key] };

    for (const input of this.inputs) {
      input.addEventListener("input", () => this.choose({ [input.name]: input.value }));
    }
    if (figure.classList.contains("sortable")) this.headers.forEach((header) => this.offerSorting(header));
    if (this.choices.column >= 0) this.sort();
    this.fillBoxes();
    this.filter();
  }

  offerSorting(header) {
    const button = document.createElement("button");
    button.append(...header.childNodes);
    header.append(button);
    header.addEventListener("click", () => {
      const direction = header.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
      this.choose({ column: header.cellIndex, direction });
    });
  }

  choose(change) {
    Object.assign(this.choices, change);
    if ("column" in change) this.sort();
    else this.filter();
    const box = this.figure.querySelector(".rows");
    box.scrollTop = 0;
    tighten(box);
    remember();
  }

  fillBoxes() {
    for (const input of this.inputs) input.value = this.choices[input.name];
  }

  column(at) {
    return this.rows.map((row) => row.cells[at].textContent.trim());
  }

  sort() {
    const { column, direction } = this.choices;
    for (const header of this.headers) header.removeAttribute("aria-sort");
    this.headers[column].setAttribute("aria-sort", direction);
    const places = sortedPlaces(this.column(column), this.headers[column].classList.contains("number"), direction);
    const body = this.figure.querySelector("tbody");
    // Moving rows one by one out of a laid-out table takes quadratic time.
    body.replaceChildren();
    body.append(...places.map((at) => this.rows[at]));
  }

  filter() {
    if (!this.inputs.length) return;
    const { query, minimum } = this.choices;
    let kept = this.rows.map(() => true);
    if (query) {
      this.texts ??= this.rows.map((row) => plain([...row.cells].map((cell) => cell.textContent).join(" ")));
      kept = found(this.texts, query);
    }
    const counted = minimum && this.figure.querySelector("[name=minimum]").dataset.column;
    if (counted) kept = this.column(counted).map((count, at) => kept[at] && numberIn(count) >= Number(minimum));
    this.rows.forEach((row, at) => (row.hidden = !kept[at]));

    const count = kept.filter(Boolean).length, isFiltered = Boolean(query || minimum);
    const terms = [query && `“${query}”`, minimum && `${this.headers[counted].textContent} ≥ ${minimum}`];
    const tally = `${count.toLocaleString("en")} of ${this.rows.length.toLocaleString("en")} rows`;
    this.figure.querySelector("output").value = isFiltered ? tally : "";
    this.figure.querySelector(".search").dataset.filter = isFiltered ? `${tally}: ${terms.filter(Boolean).join(", ")}` : "";
    this.figure.classList.toggle("excerpt", isFiltered && count <= document.body.dataset.printedRows);
  }
}

const tables = [...document.querySelectorAll("figure.table")].map((figure, place) => new ReadersTable(figure, place));
fitTables();

function remember() {
  history.replaceState(Object.fromEntries(tables.map((table) => [table.key, table.choices])), "");
}

// A link in the contents makes a new entry in the history.
addEventListener("popstate", remember);
// Browsers empty or refill boxes on their own when the reader comes back.
addEventListener("pageshow", () => tables.forEach((table) => table.fillBoxes()));
