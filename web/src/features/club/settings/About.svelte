<!-- @component The club's name and house rules. -->
<script lang="ts">
  import { GAME_SPECS } from '../../../games';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import type { Club } from '../club.svelte';
  import { optionsLine } from '../words';
  import AboutSheet from './AboutSheet.svelte';

  let { club }: { club: Club } = $props();

  const { about } = $derived(club.reading);
  const changed = (game: string) => Object.keys(about.options[game] ?? {}).length > 0;
  let isEditing = $state(false);
</script>

<section class="club-panel">
  <h2>{t('pad-house-rules')}</h2>
  {#each GAME_SPECS as { name, players } (name)}
    <p>
      <b>{t(`ui-${name}`)}</b>
      {changed(name) ? optionsLine(name, players.least, about.options[name]) : t('club-by-the-book')}
    </p>
  {/each}
  {#if about.notes}<p class="notes">{about.notes}</p>{/if}
  {#if club.isOrganiser}<Button icon="edit" onclick={() => (isEditing = true)} data-testid="edit-about">
      {t('club-edit-about')}
    </Button>{/if}
</section>

{#if isEditing}<AboutSheet {club} onclose={() => (isEditing = false)} />{/if}

<style>
  .notes {
    white-space: pre-line;
  }
</style>
