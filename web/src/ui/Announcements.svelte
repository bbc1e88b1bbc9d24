<!-- @component What a screen reader says from now on. An open Sheet has its own, since it silences all behind it. -->
<script lang="ts">
  import { announcedAfter, lastAnnounced } from '../lib/announce.svelte';

  let props: { 'data-testid'?: string } = $props();

  const before = lastAnnounced();
</script>

<div class="sr-only" role="log" {...props}>
  {#each announcedAfter(before) as line (line)}<p>{line.text}</p>{/each}
</div>
