<!-- @component The frame of an ordinary page: back, title, language and theme, and a column of content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { address, returnByLink } from '../lib/router.svelte';
  import { t } from '../lib/words.svelte';
  import Button from './Button.svelte';
  import Preferences from './Preferences.svelte';

  interface Props {
    title: string;
    /** Where the back button leads, unless the address says so, as in `#/rules/GAME?back=/t/ID`. */
    back?: string;
    /** A column of 68rem instead of 40rem. */
    wide?: boolean;
    /** Icon buttons for the top bar. */
    tools?: Snippet;

    children: Snippet;
  }

  let { title, back = '#/', wide = false, tools, children }: Props = $props();

  const asked = $derived(address.query('back'));
  const href = $derived(asked ? `#${asked}` : back);
</script>

<svelte:head><title>{title} · {t('app-name')}</title></svelte:head>

<div class={['page', { wide }]}>
  <header class="felt no-print">
    <div class="bar">
      <Button
        variant="ghost"
        icon="back"
        label={t('ui-back')}
        {href}
        onclick={(event) => returnByLink(event, href)}
      />
      <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{title}</h1>

      {@render tools?.()}
      <Preferences />
    </div>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    --column: 40rem;
    display: flex;
    flex-direction: column;
    min-height: calc(100dvh - var(--strip-height, 0px));
  }
  .wide {
    --column: 68rem;
  }
  header {
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    background: var(--felt-dark);
  }
  .bar {
    display: flex;
    align-items: center;
    max-width: var(--column);
    min-height: 52px;
    margin: auto;
    padding-inline: var(--space-1);
  }
  h1 {
    flex: 1;
    min-width: 0;
    font-size: 1.125rem;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-4);
    width: 100%;
    max-width: var(--column);
    margin-inline: auto;
    padding: var(--space-4) max(var(--space-4), env(safe-area-inset-right))
      max(var(--space-5), env(safe-area-inset-bottom)) max(var(--space-4), env(safe-area-inset-left));
  }
  @media print {
    .page {
      min-height: 0;
    }
    main {
      max-width: none;
      padding: 0;
    }
  }
</style>
