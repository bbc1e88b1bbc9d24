<script lang="ts">
  import { GAMES } from '../../games';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Segments from '../../ui/Segments.svelte';
  import GameProgress from './GameProgress.svelte';
  import { shownGame } from './shown';

  const options = $derived(GAMES.map((value) => ({ value, label: t(`ui-${value}`) })));
</script>

<Page title={t('progress-title')} wide>
  <div><Segments label={t('progress-game')} {options} bind:value={shownGame.value} /></div>
  {#key shownGame.value}<GameProgress game={shownGame.value} />{/key}
  <footer>
    <p class="muted">{t('progress-about')}</p>
    <Button icon="download" href="#/backup?back=/progress" data-testid="to-backup">
      {t('progress-backup')}
    </Button>
  </footer>
</Page>

<style>
  div {
    width: min(100%, 24rem);
    margin-inline: auto;
  }
  footer {
    display: grid;
    gap: var(--space-3);
    justify-items: center;
    max-width: 34rem;
    margin: auto auto 0;
    font-size: var(--text-s);
    text-align: center;
  }
</style>
