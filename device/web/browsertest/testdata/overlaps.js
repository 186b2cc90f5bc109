// Finds what a reader would see as broken: things that lie over each other, text that
// leaves its box, and words that are split.
probe.overlaps = () => {
  const slackPx = 1.5;
  // Longer words, such as a name that tests the limits, have to break somewhere.
  const ordinaryWord = /(?<![\p{L}\d])[A-Za-z]{2,12}(?![\p{L}\d])/gu;
  const controls = "a, button, summary, select, input:not([type=hidden], .chips label *), .chips label";
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shows = (element) => element.checkVisibility() && !element.closest(".unseen, svg, option");
  const name = (element) => `<${element.localName}> "${(element.textContent || element.name || "").trim().slice(0, 30)}"`;
  const cut = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
  const solid = ({ left, right, top, bottom }) => right - left > slackPx && bottom - top > slackPx;
  const ancestors = (element) => (element === document.body ? [] : [element, ...ancestors(element.parentElement)]);
  // The page scrolls under a fixed bar, so only things of one layer can collide.
  const isFixed = (element) => ancestors(element).some((each) => getComputedStyle(each).position === "fixed");
  const clipped = (rect, element) =>
    ancestors(element).reduce((rest, each) => (getComputedStyle(each).overflowX === "visible" ? rest : cut(rest, each.getBoundingClientRect())), rect);

  scrollTo(0, 0);
  const faults = new Set();
  const things = [...root.querySelectorAll(controls)]
    .filter((element) => shows(element) && getComputedStyle(element).pointerEvents !== "none")
    .map((element) => ({ element, rect: clipped(element.getBoundingClientRect(), element) }));

  const range = new Range();
  for (const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !shows(element) || element.matches("details:not([open])")) continue;
    const box = element.closest(".badge, button, summary, .button, nav a, .chips label, .card")?.getBoundingClientRect();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = (line.height - 0.7 * parseFloat(getComputedStyle(element).fontSize)) / 2;
      const rect = clipped({ left: line.left, right: line.right, top: line.top + spare, bottom: line.bottom - spare }, element);
      if (!solid(rect)) continue;
      things.push({ element, rect });
      if (box && Math.max(box.left - rect.left, rect.right - box.right, box.top - rect.top, rect.bottom - box.bottom) > slackPx) faults.add(`${name(element)} leaves its box`);
    }
    for (const { 0: word, index } of node.data.matchAll(ordinaryWord)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()].filter((piece) => solid(clipped(piece, element)));
      if (new Set(pieces.map(({ top }) => top)).size > 1) faults.add(`"${word}" is split in ${name(element)}`);
    }
  }

  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      if (!solid(cut(one.rect, other.rect)) || one.element.contains(other.element) || other.element.contains(one.element)) continue;
      if (isFixed(one.element) === isFixed(other.element)) faults.add(`${name(one.element)} and ${name(other.element)} overlap`);
    }
  });

  const { scrollWidth, clientWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  scrollTo(0, scrollHeight);
  const end = document.querySelector("main").getBoundingClientRect().bottom;
  for (const bar of document.querySelectorAll("#undo-bar, nav")) {
    if (shows(bar) && isFixed(bar) && bar.getBoundingClientRect().top < end - slackPx) faults.add(`the page ends under ${name(bar)}`);
  }
  scrollTo(0, 0);
  return [...faults];
};
