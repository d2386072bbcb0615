// A report's table. A name is a button, and each cell is named by its row and its column.

import { button, h } from "./dom.js";
import { printButton } from "./share.js";

/** @import { Grid } from "./frames.js" */

/**
 * @param {Grid} grid
 * @param {(data: string) => unknown} press
 */
export function gridOf({ caption, columns, rows }, press) {
  if (rows.length === 0) return null;
  /** @param {Grid["rows"][number]} row */
  const line = ({ heading, cells, marked }) =>
    h(
      marked ? "tr.marked" : "tr",
      h(
        "th",
        { scope: "row" },
        button(h("bdi", heading.label), () => press(heading.data), "command"),
      ),
      cells.map((cell) => h("td", cell)),
    );
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  const table = h(
    "table",
    h("caption", h("span", caption)),
    h("thead", h("tr", headings)),
    h("tbody", rows.map(line)),
  );
  // On a phone it scrolls sideways, which a keyboard can do only to what takes the focus.
  const scrolling = { role: "region", "aria-label": caption, tabindex: 0 };
  return [h("div.print", printButton()), h("div.grid.printable", scrolling, table)];
}
