<script lang="ts">
  import { GAMES } from '../../games';
  import { t } from '../../lib/words.svelte';
  import Page from '../../ui/Page.svelte';
  import Segments from '../../ui/Segments.svelte';
  import GameProgress from './GameProgress.svelte';
  import { shownGame } from './shown';
  import Transfer from './Transfer.svelte';

  let imports = $state(0);
  const options = $derived(GAMES.map((value) => ({ value, label: t(`ui-${value}`) })));
</script>

<Page title={t('progress-title')} wide>
  <div><Segments label={t('progress-game')} {options} bind:value={shownGame.value} /></div>
  {#key `${shownGame.value} ${imports}`}<GameProgress game={shownGame.value} />{/key}
  <Transfer onimport={() => (imports += 1)} />
</Page>

<style>
  div {
    width: min(100%, 24rem);
    margin-inline: auto;
  }
</style>
