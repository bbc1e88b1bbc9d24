<!-- @component How many have answered a challenge. It says nothing while the server has not told. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { isInBrowser } from '../../lib/engine/routing';
  import type { DealInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { type KeptChallenge } from '../sets';

  let { challenge }: { challenge: KeptChallenge } = $props();

  const known = $derived(
    isInBrowser(challenge.id) ? challenge : api<DealInfo>(`/deals/${challenge.id}`).catch(() => undefined),
  );
</script>

{#await known then deal}
  {#if deal?.replies}{t('games-answers', { count: deal.replies.length })}{/if}
{/await}
