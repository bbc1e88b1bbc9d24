/** The page before this one. The rules are opened from tables, pads and guides, and lead back to them. */
export let cameFrom = '#/';

window.addEventListener('hashchange', ({ oldURL }) => {
  const left = new URL(oldURL).hash;
  if (!left.startsWith('#/rules/')) cameFrom = left || '#/';
});
