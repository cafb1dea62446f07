// Laying lists out in columns of one height. A list that is too long continues in the next column.

import { html, overflows } from "../../dom.js";

/**
 * Each list has `frame(continued)`, an element with an empty `ol`, and its `items()`. Up to
 * `together` short lists share a column.
 */
export function pour(region, lists, together) {
  region.replaceChildren();
  const newColumn = () => region.appendChild(html("div.column", {}));
  let column = null;
  for (const list of lists) {
    const items = list.items();
    if (column && column.children.length < together) {
      const whole = column.appendChild(filled(list, items));
      if (!overflows(column)) continue;
      whole.remove();
    }
    let continued = false;
    do {
      column = newColumn();
      const part = column.appendChild(filled(list, items, continued)).querySelector("ol");
      while (overflows(column) && part.children.length > 1) part.lastChild.remove();
      items.splice(0, part.children.length);
      continued = true;
    } while (items.length > 0);
  }
  return [...region.children];
}

function filled(list, items, continued = false) {
  const frame = list.frame(continued);
  frame.querySelector("ol").append(...items);
  return frame;
}
