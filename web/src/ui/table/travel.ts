import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';

/** A duration, or none for a player who asked for less motion. */
export function motion(ms = 280): number {
  return prefersReducedMotion.current ? 0 : ms;
}

function centre(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** A transition from (`in:`) or to (`out:`) the element marked `data-anchor="NAME"`. */
export function travel(
  node: Element,
  { anchor, delay = 0, scale = 0.4 }: { anchor?: string; delay?: number; scale?: number },
): TransitionConfig {
  const duration = motion(340);
  const far = duration && anchor && document.querySelector(`[data-anchor="${anchor}"]`);
  if (!far) return { duration: 0 };
  const [x, y] = centre(node);
  const [farX, farY] = centre(far);
  return {
    delay,
    duration,
    easing: cubicOut,
    css: (near, away) =>
      `translate: ${away * (farX - x)}px ${away * (farY - y)}px;` +
      `scale: ${near + away * scale}; opacity: ${Math.min(1, near * 4)}`,
  };
}
