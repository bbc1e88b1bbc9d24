<!-- @component A hand is secret, so help with it opens on the player's own phone, from this code. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { helpPath } from '../paths';

  let { game, link, onclose }: { game: string; link: Promise<string>; onclose: () => void } = $props();
</script>

<Sheet title={t('help-hand')} {onclose}>
  <p>{t('help-hand-detail')}</p>
  <div>
    {#await link then text}<QrCode {text} label={t('help-hand-scan')} size="min(16rem, 44dvh)" />{/await}
  </div>
  {#snippet footer()}
    <Button data-testid="hand-here" href="#/hand/{game}?back={helpPath(game)}">{t('help-hand-here')}</Button>
  {/snippet}
</Sheet>

<style>
  div {
    align-self: center;
  }
</style>
