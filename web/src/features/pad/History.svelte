<!-- @component A game's past matches and figures, and importing and exporting files. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import type { Match } from '../../lib/pad/match';
  import { setBinned } from '../../lib/pad/saved';
  import { go } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Page from '../../ui/Page.svelte';
  import Segments from '../../ui/Segments.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { exportMatches } from './files/transfer';
  import Bin from './Bin.svelte';
  import ExportButtons from './ExportButtons.svelte';
  import Import from './Import.svelte';
  import MatchRow from './MatchRow.svelte';
  import { allPads, binnedPads, emptyOldFromBin } from './pads';
  import { statistics } from './stats';
  import Tallies from './Tallies.svelte';

  let { game }: { game: string } = $props();

  emptyOldFromBin();
  let everything = $state.raw(allPads());
  let shown = $state(10);
  let binned = $derived(binnedPads(game));
  const pads = $derived(everything.filter(({ saved }) => saved.game === game));
  const { players, pairs } = $derived(statistics(pads.map((pad) => pad.match)));

  const show = (other: string) => go(`/pad/${other}/history`, { replace: true });

  function refresh() {
    everything = allPads();
    binned = binnedPads(game);
  }

  function move(id: string, toBin: boolean) {
    setBinned(id, toBin);
    refresh();
  }

  function remove(id: string) {
    move(id, true);
    toast(t('pad-match-deleted'), { action: { label: t('ui-undo'), run: () => move(id, false) } });
  }

  function showImported(matches: Match[]) {
    refresh();
    if (matches.length && matches.every(({ rules }) => rules.game !== game)) show(matches[0].rules.game);
  }
</script>

<svelte:window onstorage={refresh} />

<Page title={t('pad-history-title')} back="#/pad/{game}" wide>
  <div class="columns">
    <div class="stack">
      <Segments
        value={game}
        options={GAMES.map((value) => ({ value, label: t(`ui-${value}`) }))}
        label={t('pad-game')}
        onchange={show}
      />
      {#if players.length}<Tallies {game} title={t('pad-by-player')} tallies={players} />{/if}
      {#if pairs.length}<Tallies {game} title={t('pad-by-pair')} tallies={pairs} />{/if}
      {#if !players.length}<p class="panel muted">{t('pad-no-figures')}</p>{/if}
    </div>
    <div class="stack">
      {#if pads.length}
        <section class="panel">
          <h2>{t('pad-matches')}</h2>
          <ul>
            {#each pads.slice(0, shown) as pad (pad.saved.id)}<MatchRow
                {pad}
                onremove={() => remove(pad.saved.id)}
              />{/each}
          </ul>
          <ShowMore bind:shown count={pads.length} />
        </section>
      {/if}
      {#if binned.length}<Bin pads={binned} onchange={refresh} />{/if}
      <section class="panel stack">
        <h2>{t('pad-files')}</h2>
        <p class="muted">{t('pad-files-detail')}</p>
        {#if everything.length}
          <ExportButtons
            hasQuestion={everything.some(({ match }) => match.question)}
            onexport={(kind) =>
              exportMatches(
                everything.map(({ match }) => match),
                kind,
              )}
          />
        {/if}
        <Import onimport={showImported} />
      </section>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
  }
  .panel {
    padding: var(--space-3);
  }
  h2 {
    font-size: var(--text-m);
  }
  p {
    font-size: var(--text-s);
  }
  ul {
    margin: var(--space-2) 0 calc(-1 * var(--space-2));
    padding: 0;
    list-style: none;
  }
  @media (min-width: 700px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
