<!-- @component One game's house rules: the options in a line, and the owner's own words. -->
<script lang="ts">
  import { gameIn, type Profile } from './profile';
  import { optionsLine } from './summary';

  let { profile, game }: { profile: Profile; game: string } = $props();

  const options = $derived(optionsLine(profile, game));
  const { rules } = $derived(gameIn(profile, game));
</script>

{#if options}<p>{options}</p>{/if}
{#if rules}<p>{rules}</p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
