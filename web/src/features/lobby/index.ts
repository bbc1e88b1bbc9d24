export { default as AnswerSheet } from './AnswerSheet.svelte';
export { default as AskSheet } from './AskSheet.svelte';
export { default as Choice } from './Choice.svelte';
export { default as CodeField } from './CodeField.svelte';
export { offeredLevels, rememberedLevel } from './levels';
export { default as MoveSeat } from './MoveSeat.svelte';
export { default as NoticeStrip } from './NoticeStrip.svelte';
export { default as OptionField } from './OptionField.svelte';
export { rememberedPartner } from './partner';
export { default as PartnerChoice } from './PartnerChoice.svelte';
export { default as RemoveSheet } from './RemoveSheet.svelte';
export { questionNotice, visitorNotice, type SeatNotice, type SeatSheets } from './seat-notice';
export { unreadOption } from './setup';

export const importLobby = () => import('./Lobby.svelte');
