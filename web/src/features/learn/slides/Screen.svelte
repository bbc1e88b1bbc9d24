<!-- @component A page for the phone in the middle of a table: it fills the screen, never scrolls, and stays on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { stayAwake } from '../../../lib/table/stay-awake';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Preferences from '../../../ui/Preferences.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    name: string;
    /** Where Close leads. */
    back: string;
    /** How much of each part has been shown, from 0 to 1. */
    progress?: number[];
    /** The rest of the top bar. */
    bar: Snippet;
    children: Snippet;
    buttons: Snippet;
  }

  let { name, back, progress = [], bar, children, buttons, ...rest }: Props = $props();

  $effect(stayAwake);
</script>

<svelte:head><title>{name} · {t('app-name')}</title></svelte:head>

<main class="felt" {...rest}>
  <header>
    <h1 class="sr-only">{name}</h1>
    <Button variant="ghost" icon="close" label={t('ui-close')} href={back} />
    {@render bar()}
    <Preferences />
    <div class="progress">
      {#each progress as done, part (part)}<span style:--done={done}></span>{/each}
    </div>
  </header>
  {@render children()}
  <nav>{@render buttons()}</nav>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    --gap: var(--space-2);
    gap: var(--gap);
    height: 100dvh;
    padding: env(safe-area-inset-top) max(var(--space-2), env(safe-area-inset-right))
      max(var(--space-2), env(safe-area-inset-bottom)) max(var(--space-2), env(safe-area-inset-left));
  }
  header {
    position: relative;
    display: flex;
    align-items: center;
    padding-block: 1px 4px;
  }
  .progress {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    gap: 3px;
  }
  .progress span {
    flex: 1;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--accent) calc(var(--done) * 100%), var(--line) 0);
  }
  nav {
    display: flex;
    gap: var(--space-2);
  }
  nav > :global(.button) {
    flex: 1;
    padding-inline: var(--space-2);
  }
  nav > :global(.round) {
    flex: 0 0 58px;
  }
  @media (orientation: landscape) {
    /* The buttons take only the right side. With this bottom margin, a picture on the left reaches down beside them. */
    main {
      --beside-buttons: calc(-54px - var(--gap));
    }
    nav {
      justify-self: end;
      width: calc(0.4 * (100% - var(--space-4)));
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    main {
      --gap: var(--space-4);
      padding: var(--space-3) var(--space-6) var(--space-5);
    }
  }
</style>
