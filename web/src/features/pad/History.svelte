<!-- @component A game's past matches and figures, and importing and exporting files. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { Refused } from '../../lib/pad/refused';
  import { removePad, savePad, type SavedPad } from '../../lib/pad/saved';
  import { go } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Reason from '../../ui/pad/Reason.svelte';
  import Page from '../../ui/Page.svelte';
  import Segments from '../../ui/Segments.svelte';
  import ExportButtons from './ExportButtons.svelte';
  import { readMatches } from './files/read';
  import { importMatches } from './files/transfer';
  import MatchRow from './MatchRow.svelte';
  import { allPads } from './pads';
  import { statistics } from './stats';
  import Tallies from './Tallies.svelte';

  let { game }: { game: string } = $props();

  let pads = $derived(allPads(game));
  const matches = $derived(pads.map((pad) => pad.match));
  const { players, pairs } = $derived(statistics(matches));
  let picker = $state<HTMLInputElement>();
  let refused = $state.raw<Refused>();

  const refresh = () => (pads = allPads(game));
  const show = (other: string) => go(`/pad/${other}/history`, { replace: true });

  function remove(pad: SavedPad) {
    removePad(pad.id);
    refresh();
    const run = () => {
      savePad(pad);
      refresh();
    };
    toast(t('pad-match-deleted'), { action: { label: t('ui-undo'), run } });
  }

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    refused = undefined;
    try {
      const found = await readMatches(file);
      const added = importMatches(found).length;
      toast(
        t(added < found.length ? 'pad-imported-some' : 'pad-imported', {
          added,
          known: found.length - added,
        }),
      );
      refresh();
      if (found.every((match) => match.rules.game !== game)) show(found[0].rules.game);
    } catch (error) {
      // Anything else is the browser's failure to open the file.
      refused = error instanceof Refused ? error : new Refused('pad_unopened_file');
    }
    input.value = '';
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
            {#each pads as pad (pad.saved.id)}<MatchRow {pad} onremove={() => remove(pad.saved)} />{/each}
          </ul>
        </section>
      {/if}
      <section class="panel stack">
        <h2>{t('pad-files')}</h2>
        <p class="muted">{t('pad-files-detail')}</p>
        {#if pads.length}<ExportButtons {matches} />{/if}
        <Button icon="upload" onclick={() => picker?.click()}>{t('pad-import')}</Button>
        <input type="file" hidden bind:this={picker} onchange={(event) => load(event.currentTarget)} />
        <Reason {refused} />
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
