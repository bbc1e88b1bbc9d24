<!-- @component A link as a QR code and as text, with the button that sends it. `children` go above that button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { share } from '../lib/share';
  import { t } from '../lib/words.svelte';
  import Button from './Button.svelte';
  import QrCode from './QrCode.svelte';

  let { link, label, children }: { link: Promise<string>; label: string; children: Snippet } = $props();
</script>

{#await link then url}
  <div style:align-self="center"><QrCode text={url} {label} size="12rem" /></div>
  <input readonly value={url} aria-label={t('pad-link')} onfocus={(event) => event.currentTarget.select()} />
  {@render children()}
  <Button variant="primary" icon="share" onclick={() => share({ url })}>{t('pad-send-link')}</Button>
{/await}
