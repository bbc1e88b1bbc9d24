export { default as PositionFinale } from './PositionFinale.svelte';
