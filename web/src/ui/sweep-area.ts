import type { Attachment } from 'svelte/attachments';

/**
 * For an element on which a finger sweeps or drags, and never scrolls.
 * Chromium would still take a quick sweep for a fling, and spend the next tap on stopping it.
 */
export function sweepArea(isSweeping: () => boolean): Attachment<HTMLElement> {
  return (element) => {
    function ontouchmove(event: TouchEvent) {
      if (isSweeping() && event.cancelable) event.preventDefault();
    }

    element.style.touchAction = 'none';
    element.addEventListener('touchmove', ontouchmove, { passive: false });
    return () => element.removeEventListener('touchmove', ontouchmove);
  };
}
