export { default as DealFinale } from './DealFinale.svelte';
export { keptChallenges, type KeptChallenge } from './kept';
