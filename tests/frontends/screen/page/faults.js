// What a reader would find wrong with the page as it is laid out: a list of complaints.
async ({ smallestText, smallestTarget }) => {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const style = getComputedStyle;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const unseen = (element) => lineage(element).some((e) => style(e).clipPath !== "none");
  // Earlier captions scroll out of sight, as does the start of a long speech on a phone.
  const onPhone = Math.min(innerWidth, innerHeight) < 500;
  const past = (element) => element.closest(".caption:not(.latest)");
  const shown = (element) => element.checkVisibility() && !unseen(element) && !past(element);

  const within = (box, frame) =>
    box.left > frame.left - 2 &&
    box.right < frame.right + 2 &&
    box.top > frame.top - 2 &&
    box.bottom < frame.bottom + 2;
  const clipped = (box, element) =>
    !within(box, new DOMRect(0, 0, innerWidth, innerHeight)) ||
    lineage(element).some(
      (e) => style(e).overflow !== "visible" && !within(box, e.getBoundingClientRect()),
    );

  const things = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !shown(element)) continue;
    const size = parseFloat(style(element).fontSize);
    if (size < smallestText) faults.push(`${size}px: ${node.data}`);
    for (const word of node.data.matchAll(/[\p{L}\d★☆]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.at(-1).top > boxes[0].top + size / 2 && word[0].length < 13)
        faults.push(`broken: ${word[0]}`);
      const { x, y, width, height } = boxes[0];
      const box = new DOMRect(x, y + (height - 0.8 * size) / 2, width, 0.8 * size);
      const speech = element.closest(".latest");
      const scrolled = onPhone && speech && box.top < speech.getBoundingClientRect().top;
      if (!scrolled) things.push({ name: word[0], element, box });
    }
  }
  for (const element of root.querySelectorAll(
    "button, input, select, a, img, .board, .pen, .badge",
  )) {
    if (!shown(element)) continue;
    const box = element.getBoundingClientRect();
    const name = `<${element.tagName} ${element.getAttribute("class")} ${element.textContent}>`;
    const least = element.matches(".board")
      ? 180
      : element.matches("img, .badge")
        ? 20
        : smallestTarget;
    if (Math.min(box.width, box.height) < least) faults.push(`${box.width}x${box.height}: ${name}`);
    things.push({ name, element, box });
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const scrolls = root.matches("dialog");
  things.forEach(({ name, element, box }, index) => {
    if (scrolls ? box.right > root.getBoundingClientRect().right : clipped(box, element))
      faults.push(`clipped: ${name}`);
    for (const other of things.slice(index + 1)) {
      const nested = element.contains(other.element) || other.element.contains(element);
      if (!nested && overlap(box, other.box)) faults.push(`${name} overlaps ${other.name}`);
    }
  });
  return faults;
};
