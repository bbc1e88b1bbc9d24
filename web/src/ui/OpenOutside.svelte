<!-- @component In an app's browser: the way to the phone's usual one, and a file that was not saved, as text. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Sheet from './Sheet.svelte';
  import { explain } from '../lib/api';
  import { wayOutside } from '../lib/device';
  import { linkTo } from '../lib/router.svelte';
  import { carried, copy, openOutside, unsavedFile } from '../lib/share';
  import { toast } from '../lib/toast.svelte';
  import { t } from '../lib/words.svelte';

  const opensDirectly = !!wayOutside(location.href);
  let asked = $state(false);

  function close() {
    asked = false;
    $unsavedFile = undefined;
  }

  async function leave() {
    try {
      await openOutside($carried ? linkTo(await $carried.path()) : location.href);
    } catch (error) {
      toast(explain(error), { tone: 'bad' });
    }
  }
</script>

<aside class="paper no-print">
  <button data-testid="outside" onclick={() => (asked = true)}>{t('outside-offer')}</button>
</aside>

{#if asked || $unsavedFile}
  <Sheet title={t($unsavedFile ? 'outside-no-files' : 'outside-title')} onclose={close}>
    <p>{t(`outside-carries-${$carried?.what ?? 'nothing'}`)}</p>
    {#if !opensDirectly}<p>{t('outside-by-hand')}</p>{/if}
    <Button variant="primary" data-testid="open-outside" onclick={leave}>
      {t(opensDirectly ? 'outside-open' : 'outside-copy-link')}
    </Button>
    {#if $unsavedFile?.type.startsWith('image/')}
      <p>{t('outside-picture')}</p>
    {:else if $unsavedFile}
      {#await $unsavedFile.text() then text}
        <p>{t('outside-text')}</p>
        <Button icon="copy" data-testid="copy-file" onclick={() => copy(text)}>{t('outside-copy')}</Button>
      {/await}
    {/if}
  </Sheet>
{/if}

<style>
  :global(body:has(> aside)) {
    --strip-height: 44px;
  }
  button {
    display: block;
    width: 100%;
    min-height: var(--strip-height);
    padding: var(--space-1) var(--space-3);
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-s);
    font-weight: 700;
    text-decoration: underline;
  }
  /* A screen that fills the window, such as a game's, has no room for it. */
  :global(body:has(> main)) aside {
    display: none;
  }
</style>
