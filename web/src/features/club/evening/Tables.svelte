<!-- @component Tables, each with its pad, its QR code and its score. -->
<script lang="ts">
  import { hasServer } from '../../../lib/network.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import LinkToShare from '../../../ui/LinkToShare.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { padRoutes } from '../../pad';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { mayEnterAt } from '../log/access';
  import { isPlaying, liveAt } from '../log/reading';
  import type { Table, WithId } from '../log/records';
  import { codeOf, isPlayed, tableLink } from '../results/table-pad';
  import ResultSheet from '../results/ResultSheet.svelte';
  import Status from '../Status.svelte';
  import { sideName } from '../words';
  import { playOnline } from './online';
  import TableCard from './TableCard.svelte';

  /** `mayClear` lets the organiser take away a table that will not be played to its end. */
  let {
    club,
    tables,
    mayClear = false,
  }: { club: Club; tables: WithId<Table>[]; mayClear?: boolean } = $props();

  let scored = $state<string>();
  let shown = $state<string>();
  const coded = $derived(club.reading.tables.get(shown ?? ''));

  function showCode(id: string) {
    if (hasServer && club.isOrganiser) club.share();
    shown = id;
  }

  const clear = ({ id, number }: WithId<Table>) =>
    act(club, () => [[`table:${id}`, null]], t('club-table-cleared', { number }));

  // The pad is loaded ahead, so that a table's still opens when the network is gone.
  $effect(() => {
    const game = club.mayEnter && tables.find(isPlayed)?.game;
    if (!game) return;
    const ahead = [
      ...padRoutes.flatMap(({ page, prepare }) => [page(), prepare?.({ game })]),
      import('../OnPad.svelte'),
      import('../results/PadLink.svelte'),
    ];
    Promise.all(ahead).catch(() => {});
  });
</script>

<div class="club-cards">
  {#each tables as table (table.id)}
    <TableCard {club} {table}>
      {#if !isPlaying(club.reading, table)}
        {#if table.game && club.mayChange(table.id)}
          <div class="actions no-print">
            <Button icon="edit" onclick={() => (scored = table.id)} data-testid="enter-score">
              {t('club-correct')}
            </Button>
          </div>
        {/if}
      {:else if mayEnterAt(club.saved, table.id)}
        {const isOnline = $derived(liveAt(club.reading, table)?.online)}
        <div class="actions no-print">
          <Button
            variant={isOnline ? 'plain' : 'primary'}
            href="#{clubPath(club.id, `table/${table.id}`)}"
            data-testid="open-pad"
          >
            {t('club-open-pad')}
          </Button>
          {#if club.mayChange(table.id)}<Button onclick={() => (scored = table.id)} data-testid="enter-score">
              {t('club-score-only')}
            </Button>{/if}
          <Button
            icon="qr"
            label={t('club-table-code', { number: table.number })}
            onclick={() => showCode(table.id)}
            data-testid="table-code"
          />
          {#if mayClear && club.isOrganiser}
            <Button
              variant="ghost"
              icon="trash"
              label={t('club-clear-table', { number: table.number })}
              onclick={() => clear(table)}
              data-testid="clear-table"
            />
          {/if}
          {#if hasServer && (club.shared || club.isOrganiser)}
            <Button
              variant={isOnline ? 'primary' : 'plain'}
              wide
              onclick={() => playOnline(club, table.id)}
              data-testid="play-online"
            >
              {t('club-play-online')}
            </Button>
          {/if}
        </div>
      {/if}
    </TableCard>
  {/each}
</div>
{#if !hasServer && tables.some((table) => isPlaying(club.reading, table))}
  <p class="club-note no-print" data-testid="no-online">{t('club-online-needs-server')}</p>
{/if}

{#if scored}
  <ResultSheet {club} id={scored} onclose={() => (scored = undefined)} />
{:else if isPlayed(coded)}
  <Sheet title={t('club-table', { number: coded.number })} onclose={() => (shown = undefined)}>
    <p><b>{coded.sides.map((ids) => sideName(club.reading, ids)).join(' : ')}</b></p>
    <LinkToShare link={tableLink(club, coded)} label={t('club-table-code', { number: coded.number })}>
      <p class="club-note">
        {t(club.shared && codeOf(club, coded) ? 'club-code-shared' : 'club-code-alone')}
      </p>
      <Status {club} />
    </LinkToShare>
  </Sheet>
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: auto;
    font-size: var(--text-s);
  }
  .actions :global(.button:not(.round)) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }
</style>
