export { default as BackupOffer } from './BackupOffer.svelte';
export { default as RestoredLines } from './Lines.svelte';
export { explainFailure, restoreBackup, type Line } from './backup';
export { fetchKept, keepFromNowOn } from './on-server';
