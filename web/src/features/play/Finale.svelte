<!-- @component What comes after a game: a rematch, its review, its replay and its record. -->
<script lang="ts">
  import { downloadRecord } from '../../lib/table/record';
  import Button from '../../ui/Button.svelte';
  import { go } from '../../lib/router.svelte';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import { pathOfClub } from '../club';

  let { live }: { live: LiveTable } = $props();

  const { id, game, rematch, club, ended } = $derived(live.table);
  const clubPath = $derived(club && pathOfClub(club.id));

  async function playAgain() {
    if (rematch || (await live.send({ type: 'rematch' }))) go(`/t/${live.table.rematch}`);
  }
</script>

<div class="finale">
  {#if live.takenBack}
    <small class="muted" data-testid="practice">{t('table-practice', { count: live.takenBack })}</small>
  {/if}
  {#if club && !ended}
    <small class="muted" data-testid="for-club">{t('table-counts-for-club', { club: club.name })}</small>
  {/if}
  <div>
    <Button icon="chart" href="#/review/{id}?seat={live.seat ?? 0}" data-testid="review">
      {t('coach-review')}
    </Button>
    <Button icon="play" href="#/replay/{id}?seat={live.seat ?? 0}" data-testid="replay">
      {t('table-replay')}
    </Button>
  </div>
  <div>
    <Button icon="home" label={t('ui-home')} href="#/" />
    <Button
      icon="download"
      label={t('table-record')}
      data-testid="record"
      onclick={() => downloadRecord(id, game)}
    />
    {#if clubPath}
      <Button variant="primary" href="#{clubPath}" data-testid="to-club">{t('table-to-club')}</Button>
    {:else if (live.seat !== null && !club) || rematch}
      <Button variant="primary" data-testid="rematch" onclick={playAgain}>
        {t(rematch ? 'table-join-rematch' : 'table-rematch')}
      </Button>
    {/if}
  </div>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }
  .finale {
    flex-wrap: wrap;
    width: 100%;
  }
  small {
    width: 100%;
    text-align: center;
  }
  .finale > div {
    flex: 1 1 15rem;
    justify-content: center;
  }
  div > :global(.button:not(.round)) {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
