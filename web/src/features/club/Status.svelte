<!-- @component Whether the club is safe on this phone, and whether the server has all of it. -->
<script lang="ts">
  import { hasServer } from '../../lib/network.svelte';
  import { Refused } from '../../lib/refused';
  import Reason from '../../ui/Reason.svelte';
  import SyncLine from '../../ui/SyncLine.svelte';
  import type { Club } from './club.svelte';

  let { club }: { club: Club } = $props();

  const [NOT_KEPT, SHUT_OUT] = [new Refused('club_not_kept'), new Refused('club_link_replaced')];
</script>

{#if !club.kept}<Reason refused={NOT_KEPT} />{/if}
{#if club.saved.shutOut || (hasServer && !club.shared && !club.isOrganiser)}<Reason refused={SHUT_OUT} />
{:else if club.shared}<SyncLine sync={club.sync} />{/if}
