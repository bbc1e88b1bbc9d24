<!-- @component A club's tournaments, the latest first. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import ResumeLink from '../../../ui/ResumeLink.svelte';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import WeeklySets from '../weekly/WeeklySets.svelte';
  import { progressOf } from './progress';

  let { club }: { club: Club } = $props();
</script>

<div class="club-cards">
  {#each [...club.reading.tournaments].reverse() as tournament (tournament.id)}
    {const { id, name, format, turns } = $derived(tournament)}
    {const { turn, isOver } = $derived(progressOf(club.reading, tournament))}
    <ResumeLink
      href="#{clubPath(club.id, `tournament/${id}`)}"
      icon="trophy"
      title={name}
      detail="{t(`club-format-${format}`)} · {isOver
        ? t('club-table-ended')
        : t('club-turn-of', { turn, turns })}"
    />
  {/each}
</div>
{#if !club.reading.tournaments.length}<p class="club-panel">{t('club-no-tournaments')}</p>{/if}
{#if club.isOrganiser}
  <Button
    variant="primary"
    icon="plus"
    href="#{clubPath(club.id, 'new-tournament')}"
    data-testid="new-tournament"
  >
    {t('club-new-tournament')}
  </Button>
{/if}
<WeeklySets {club} />
