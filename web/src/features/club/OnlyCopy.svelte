<!-- @component Offers a backup while results exist in this browser alone. -->
<script lang="ts">
  import { BackupOffer } from '../backup';
  import type { Club } from './club.svelte';

  let { club }: { club: Club } = $props();
</script>

{#if club.isOrganiser && !club.shared && club.edits.some(({ key }) => key.startsWith('result:'))}
  {#key club.edits.length}<BackupOffer anyBrowser />{/key}
{/if}
