// The row of buttons for what can be done at any time.

import { button } from "./answers.js";
import { option } from "./dialog.js";
import { byId, redraw } from "./dom.js";
import { openMenu } from "./menu.js";
import * as words from "./words.js";

export function showTools({ intents }) {
  const tools = words.tools.filter((tool) => intents.includes(tool.intent));
  redraw(byId("tools"), tools, () => [
    ...tools.map((tool) => button(tool.sentence, {}, tool.label)),
    option(openMenu, words.more),
  ]);
}
