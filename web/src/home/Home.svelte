<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { GAMES } from '../ui/route';
  import { t } from '../ui/words.svelte';
</script>

<Page title={t('app-name')}>
  {#each GAMES as game (game)}
    <h2>{t(`ui-${game}`)}</h2>
    <div class="row">
      <Button href="#/learn/{game}">{t('ui-learn')}</Button>
      <Button href="#/new/{game}" variant="primary">{t('ui-play')}</Button>
      <Button href="#/pad/{game}">{t('ui-score')}</Button>
    </div>
  {/each}
</Page>
