// Gives a test's taps the times that a person's would have, whatever the machine's speed.
// A tap comes a minute after all that went before, unless the test has said otherwise for the next one.
{
  const MINUTE = 60_000;
  let taps = 0;
  let time = 0;
  let wanted;

  window.finger = {
    /** Where the last tap was, and whether its control takes quick taps. */
    last: undefined,
    /** The next tap comes this long after the last. */
    after: (ms) => void (wanted = time + ms),
    /** The next tap comes at this time of the page's own clock. */
    at: (ms) => void (wanted = ms),
  };

  function stamp(event) {
    if (event.type === 'pointerdown') {
      time = wanted ?? performance.now() + MINUTE * ++taps;
      wanted = undefined;
      const repeats = !!event.target.closest('[data-repeats]:not([data-repeats=false]), label, input, select');
      finger.last = { x: event.clientX, y: event.clientY, repeats };
    }
    Object.defineProperty(event, 'timeStamp', { value: time });
  }

  for (const type of ['pointerdown', 'mousedown', 'click']) window.addEventListener(type, stamp, true);
}
