// Runs in the page, and lists what is wrong with its layout. With a dialog open, looks only at the dialog.
(pageScrolls) => {
  const TARGET = 44;
  const SLACK = 1;
  const CONTROLS = 'button, a[href], input, select, textarea, summary';

  const faults = [];
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const page = document.documentElement;

  const describe = (element) =>
    `<${element.localName}> "${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}"`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.sr-only, [inert]');
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  /** Whether `element` sticks out of the window, or of a box that hides its overflow, along one axis. */
  function isCut(element, start, end, overflow, windowEnd) {
    const box = element.getBoundingClientRect();
    const sticksOut = (from, to) => box[start] < from - SLACK || box[end] > to + SLACK;
    for (let outer = element.parentElement; outer !== root.parentElement; outer = outer.parentElement) {
      const rule = getComputedStyle(outer)[overflow];
      if (rule === 'auto' || rule === 'scroll') return false;
      const frame = outer.getBoundingClientRect();
      if (rule !== 'visible' && sticksOut(frame[start], frame[end])) return true;
    }
    return windowEnd !== null && sticksOut(0, windowEnd);
  }

  function overflowsItself(element) {
    const style = getComputedStyle(element);
    if (style.display === 'inline' || style.textOverflow === 'ellipsis') return false;
    const tooWide = element.scrollWidth > element.clientWidth + SLACK && style.overflowX !== 'auto';
    return tooWide || (style.overflowY === 'hidden' && element.scrollHeight > element.clientHeight + 2 * SLACK);
  }

  function isInScroller(element) {
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (/auto|scroll/.test(getComputedStyle(outer).overflow)) return true;
    }
    return pageScrolls;
  }

  function checkTarget(control) {
    const isLinkInText = control.localName === 'a' && getComputedStyle(control).display === 'inline';
    if (isLinkInText) return;
    const target = control.closest('label') ?? control;
    const { left, top, width, height } = target.getBoundingClientRect();
    // Its own size, since a button is drawn smaller for as long as the browser shows it pressed.
    const { offsetWidth = width, offsetHeight = height } = target;
    if (Math.min(offsetWidth, offsetHeight) < TARGET - 0.5) {
      faults.push(`${describe(control)} is only ${Math.round(offsetWidth)}x${Math.round(offsetHeight)}`);
    }
    if (isInScroller(control) || getComputedStyle(control).pointerEvents === 'none') return;
    const above = document.elementFromPoint(left + width / 2, top + height / 2);
    if (above && !target.contains(above)) faults.push(`${describe(control)} is under ${describe(above)}`);
  }

  if (page.scrollWidth > page.clientWidth) faults.push('The page scrolls sideways');
  if (!pageScrolls && page.scrollHeight > innerHeight) faults.push('The page scrolls');

  const bottom = pageScrolls && root === document.body ? null : innerHeight;
  for (const element of root.querySelectorAll('*')) {
    const isControl = element.matches(CONTROLS);
    const isText = element instanceof HTMLElement && hasText(element);
    if (!(isControl || isText || element.matches('.card-face')) || !isShown(element)) continue;
    if (
      isCut(element, 'left', 'right', 'overflowX', innerWidth) ||
      isCut(element, 'top', 'bottom', 'overflowY', bottom) ||
      (isText && !element.matches('textarea') && overflowsItself(element))
    ) {
      faults.push(`${describe(element)} is cut off`);
    }
    if (isControl) checkTarget(element);
  }
  return faults;
};
