export { default as DealFinale } from './DealFinale.svelte';
export { default as KeptDetail } from './KeptDetail.svelte';
export { keptSets, playersIn } from './kept';
export { default as SetFields, usualSet } from './SetFields.svelte';
export { default as SetLink } from './SetLink.svelte';
export { daysOf } from './words';
