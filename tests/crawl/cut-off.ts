/**
 * Runs in the page. Finds each formula, table or listing that is partly hidden, with a verdict:
 * `clipped` if the reader cannot scroll to the rest, `uncued` if nothing shows that they can, and
 * otherwise `cued`.
 */
function partlyHidden() {
  const PARTS = '.katex-html, table, pre, .listing, .matrix, .byte-grid, .pick-list label';
  /** Pixels of rounding, and of the air that is around a letter. */
  const SLACK = 2;
  const AXES = [
    { overflow: 'overflowX', start: 'left', end: 'right' },
    { overflow: 'overflowY', start: 'top', end: 'bottom' },
  ];

  /** Each run of text that is drawn, with the element that holds it. */
  function* textsOf(part) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      // KaTeX spaces its layers with characters of no width.
      if (!/[^\s\u200b]/.test(data) || parentElement.closest('.katex-mathml')) continue;
      if (!parentElement.checkVisibility({ visibilityProperty: true })) continue;
      range.selectNode(walker.currentNode);
      yield [parentElement, range.getBoundingClientRect()];
    }
  }

  /** The nearest box that hides some of `place`, which is where text in `holder` lies. */
  function hiderOf(holder, place, axis) {
    for (let box = holder; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style[axis.overflow] === 'visible' && !/paint|content|strict/.test(style.contain))
        continue;
      const edges = box.getBoundingClientRect();
      // The box of a formula's font is far taller than its letters.
      const slack = axis.start === 'top' ? Math.max(SLACK, place.height / 3) : SLACK;
      const isInside =
        place[axis.start] >= edges[axis.start] - slack &&
        place[axis.end] <= edges[axis.end] + slack;
      if (!isInside) return { box, style };
    }
  }

  function verdictOn({ style }, axis) {
    if (!/auto|scroll/.test(style[axis.overflow])) {
      return style.textOverflow === 'ellipsis' && axis.start === 'left' ? 'cued' : 'clipped';
    }
    // The cue is gradients, of which some scroll with the content: see scroll-cue.css.
    const hasCue =
      /gradient/.test(style.backgroundImage) && /local/.test(style.backgroundAttachment);
    return hasCue ? 'cued' : 'uncued';
  }

  const found = new Map();
  for (const part of document.querySelectorAll(`main :is(${PARTS})`)) {
    const kind = part.matches('.katex-html') ? 'formula' : part.localName;
    for (const [holder, place] of textsOf(part)) {
      for (const axis of AXES) {
        const hider = hiderOf(holder, place, axis);
        if (!hider) continue;
        const verdict = verdictOn(hider, axis);
        const text = part.textContent.replace(/\s+/g, ' ').trim().slice(0, 60);
        found.set(`${verdict} ${axis.overflow} ${text}`, { kind, verdict, text });
      }
    }
  }
  return [...found.values()];
}

/** What a page hides without a sign. A lesson's own formulas must do better, and fit. */
export async function cutOff(page) {
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return (await page.evaluate(partlyHidden))
    .filter(({ kind, verdict }) => verdict !== 'cued' || kind === 'formula')
    .map(({ kind, verdict, text }) => `${verdict} ${kind}: ${text}`);
}
