// Runs in the page before a tap. Answers where to tap, or null while the control is absent or covered.
([selector, text, index, position]) => {
  const MINUTE = 60_000;
  const all = [...document.querySelectorAll(selector)].filter((each) => each.textContent.includes(text));
  const control = all[index];
  if (!control || control.disabled) return null;
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + (position?.x ?? width / 2), top + (position?.y ?? height / 2)].map(Math.round);
  if (!control.contains(document.elementFromPoint(x, y))) return null;

  // As in ../browser/finger.js, a tap comes a minute after the last, so the page never takes it for an accident.
  const taps = (window.aim?.taps ?? 0) + 1;
  const time = performance.now() + MINUTE * taps;
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', { configurable: true, get: () => time });

  // If the control moves away before the tap lands, nothing else gets it, and the test aims again.
  function check(event) {
    if (aim.landed) return;
    aim.landed = aim.control.contains(event.target);
    if (aim.landed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (!window.aim) document.addEventListener('click', check, true);
  window.aim = { taps, control, landed: false };
  return [x, y];
};
