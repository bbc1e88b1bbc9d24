<!-- @component Rulings on real cards. `?pad=ID` makes Back return to that pad. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { address, type Game } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import ParadeReferee from '../../games/parade/referee/Referee.svelte';
  import TichuReferee from '../../games/tichu/referee/Referee.svelte';

  let { game }: { game: Game } = $props();

  const pad = address.query('pad');
</script>

<Page title={t(`referee-title-${game}`)} back={pad ? `#/pad/${game}/${encodeURIComponent(pad)}` : '#/'} wide>
  {#if game === 'tichu'}<TichuReferee />{:else}<ParadeReferee />{/if}
  <Button variant="ghost" icon="book" href="#/rules/{game}">{t('referee-rules')}</Button>
</Page>
