// The walkthrough takes its time from frames and from key events. This clock gives it few frames,
// and can give it many at once. Sockets and timers keep real time, so no connection times out.

/** Runs in the page, before its own scripts. */
export function installClock() {
  if (window.playFor) return;
  const FRAME = 50;
  let ahead = 0;
  let lastRequest = 0;
  const waiting = new Map();
  window.requestAnimationFrame = (draw) => (waiting.set(++lastRequest, draw), lastRequest);
  window.cancelAnimationFrame = (request) => waiting.delete(request);

  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return stamp.call(this) + ahead;
    },
  });

  window.giveFrame = () => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const draw of due) draw(performance.now() + ahead);
  };
  setInterval(window.giveFrame, FRAME);

  window.playFor = async (milliseconds) => {
    const end = performance.now() + ahead + milliseconds;
    for (let left = milliseconds; left > 0; left = end - performance.now() - ahead) {
      ahead += Math.min(left, 2 * FRAME);
      window.giveFrame();
      // Lets the relay and the game's worker be heard.
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}
