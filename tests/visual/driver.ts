/**
 * Uses a figure by sending it events, and writes down what it shows. It needs only a DOM, and
 * closes over nothing, so it serves in Node and in a page. Real input is tested in tests/e2e and,
 * for every figure, in tests/crawl.
 */
export function driverOf(figure) {
  const body = figure.querySelector('.figure-body');
  const all = (selector) => [...body.querySelectorAll(selector)];
  const { Event, KeyboardEvent, PointerEvent } = figure.ownerDocument.defaultView;

  // From here on a frame comes only when `play` gives one.
  const waiting = new Map();
  let lastRequest = 0;
  globalThis.requestAnimationFrame = (draw) => (waiting.set(++lastRequest, draw), lastRequest);
  globalThis.cancelAnimationFrame = (request) => waiting.delete(request);

  /** Preact draws in a microtask, and a drawing may ask for another, or for slower work. */
  async function drawn() {
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    if (!figure.hasAttribute('aria-busy')) return;
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(figure, { attributes: true, attributeFilter: ['aria-busy'] });
    });
    await drawn();
  }

  async function send(target, Kind, type, details = {}) {
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...details }));
    await drawn();
  }

  async function click(target) {
    target.click();
    await drawn();
  }

  async function drag(handle, [right, down]) {
    const { left, top } = handle.ownerSVGElement.getBoundingClientRect();
    const [x, y] = handle
      .getAttribute('transform')
      .match(/[-\d.]+/g)
      .map(Number);
    const at = (share) => ({
      pointerId: 1,
      pointerType: 'mouse',
      clientX: left + x + right * share,
      clientY: top + y + down * share,
    });
    await send(handle, PointerEvent, 'pointerdown', at(0));
    await send(handle, PointerEvent, 'pointermove', at(1));
    await send(handle, PointerEvent, 'pointerup', at(1));
    await send(handle, PointerEvent, 'lostpointercapture', at(1));
  }

  async function slide(slider, wanted) {
    const [min, max, step] = [slider.min, slider.max, slider.step || 1].map(Number);
    const steps = Math.min(
      Math.round((wanted - min) / step),
      Math.floor((max - min) / step + 1e-9),
    );
    const value = Number((min + Math.max(0, steps) * step).toPrecision(12));
    if (value === Number(slider.value)) return;
    slider.value = String(value);
    await send(slider, Event, 'input');
  }

  /** Each of the parts that there are now, looked up again when its turn comes. */
  function* each(selector) {
    const count = all(selector).length;
    for (let index = 0; index < count; index++) yield* all(selector).slice(index, index + 1);
  }

  const escape = (text) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  const round = (text) =>
    text.replace(/-?\d+\.\d{4,}(e-\d+)?/g, (number) => String(+Number(number).toFixed(3) + 0));

  function write(node, indent) {
    if (node.nodeType === node.TEXT_NODE) return escape(node.data);
    const { localName: tag } = node;
    const attributes = Object.fromEntries([...node.attributes].map((a) => [a.name, a.value]));
    if (node.matches('input:not([type=file], [type=checkbox], [type=radio])')) {
      attributes.value = node.value;
    }
    if (node.checked || node.selected) attributes[tag === 'option' ? 'selected' : 'checked'] = '';
    const list = Object.entries(attributes).map(
      ([name, text]) => ` ${name}="${escape(round(text))}"`,
    );
    const opening = `<${tag}${list.join('')}>`;
    if (['input', 'br', 'img'].includes(tag)) return opening;

    const children = [...node.childNodes];
    // Among words, a new line would show as a space.
    const isRunOn =
      indent === undefined ||
      node.matches('p, pre, code, span, label, button, text, td, li') ||
      children.every((child) => child.nodeType === child.TEXT_NODE) ||
      children.some((child) => child.nodeType === child.TEXT_NODE && child.data.trim());
    const lines = (child) => `\n${indent} ${write(child, `${indent} `)}`;
    const content = isRunOn
      ? children.map((child) => write(child)).join('')
      : `${[...node.children].map(lines).join('')}\n${indent}`;
    return `${opening}${content}</${tag}>`;
  }

  /** All that the figure shows, as a page that opens by itself. */
  function markup() {
    const html = [...body.children].map((child) => write(child, '')).join('\n');
    // Plot and Preact number some parts from a counter, which differs from one drawing to the next.
    const NUMBERED = /\bplot-\w+-\d+|\bP\d+-\d+\b/g;
    const ids = [...new Set(html.match(NUMBERED))];
    return [
      '<!doctype html><html data-script><meta charset="utf-8"><link rel="stylesheet" href="../figure.css">',
      '<figure class="figure not-content"><div class="figure-body">',
      html.replace(NUMBERED, (id) => `part-${ids.indexOf(id)}`),
      '</div></figure>\n',
    ].join('\n');
  }

  const reset = () => click(body.querySelector('.figure-reset'));

  /** Uses everything that the figure offers, once, and lets it run for a second. */
  async function play() {
    const [first, ...others] = all('.handle');
    if (first) await drag(first, [-37, 23]);
    for (const handle of others) {
      await send(handle, KeyboardEvent, 'keydown', { key: 'ArrowRight', shiftKey: true });
    }
    for (const stage of each('.stage-3d')) {
      await send(stage, KeyboardEvent, 'keydown', { key: 'ArrowLeft' });
    }
    for (const choice of each('.choice')) {
      await click([...choice.querySelectorAll('[aria-pressed=false]')].at(-1));
    }
    for (const toggle of each('[type=checkbox]')) await click(toggle);
    for (const slider of each('[type=range]')) {
      const [value, min, max, step] = ['value', 'min', 'max', 'step'].map((key) => +slider[key]);
      const stride = Math.max((max - min) / 10, step || 1);
      await slide(slider, value === max ? value - stride : value + stride);
    }
    for (const button of all('button.control, button[aria-label=Play]')) await click(button);
    for (let time = 0, hasDrawn = false; time <= 1000; time += 100) {
      // Of a 3D figure that changes on every frame, only the last is worth its pixels.
      globalThis.isDrawing = !hasDrawn || time === 1000;
      const [due, drawCalls] = [[...waiting.values()], globalThis.drawCalls];
      waiting.clear();
      for (const draw of due) draw(time);
      await drawn();
      hasDrawn = globalThis.drawCalls !== drawCalls;
    }
  }

  /** Takes the handles to two corners and each slider to its ends, and lists what goes wrong. */
  async function faultsAtExtremes() {
    const faults = [];
    function inspect(moment) {
      const [fault] =
        body.innerHTML.match(/.{0,80}(NaN|Infinity|undefined|figure-failure).{0,80}/) ?? [];
      if (fault) faults.push(`${moment}: ${fault}`);
    }
    for (const [end, move] of Object.entries({ min: [-900, -500], max: [900, 500] })) {
      // Each goes to the same corner, so they also meet one another.
      for (const handle of all('.handle').toReversed()) {
        if (handle.isConnected) await drag(handle, move);
      }
      inspect(`handles at ${move}`);
      for (const slider of each('[type=range]')) {
        await slide(slider, Number(slider[end]));
        inspect(`a slider at its ${end}`);
      }
      await reset();
    }
    return faults;
  }

  return { markup, play, reset, faultsAtExtremes };
}
