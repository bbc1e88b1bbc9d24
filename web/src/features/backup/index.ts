export { default as BackupOffer } from './BackupOffer.svelte';
