<!-- @component A set's name, and how many have played it. A server is asked, and meanwhile the last count stands. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { isInBrowser } from '../../lib/engine/routing';
  import type { SetInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { playersIn, type KeptSet } from './kept';

  let { set }: { set: KeptSet } = $props();

  const { id, kind = 'challenge', title, players } = $derived(set);
  const asking = $derived(
    isInBrowser(id) ? players : api<SetInfo>(`/sets/${id}`).then(playersIn, () => players),
  );
  const line = (count?: number) =>
    [title || t(`sets-kind-${kind}`), count && t('sets-players', { count })].filter(Boolean).join(' · ');
</script>

{#await asking}{line(players)}{:then count}{line(count)}{/await}
