<!-- @component Rulings on real cards. `?pad=ID` makes Back return to that pad. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { address, cameFrom } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';

  let { game }: { game: string } = $props();

  const GameReferee = $derived(gameSpec(game).referee.value);
  const pad = address.query('pad');
</script>

<Page
  title={t(`referee-title-${game}`)}
  back={pad ? `#/pad/${game}/${encodeURIComponent(pad)}` : cameFrom()}
  wide
>
  {#snippet tools()}
    <Button variant="ghost" icon="book" label={t('referee-rules')} href="#/rules/{game}" />
  {/snippet}
  <GameReferee />
</Page>
