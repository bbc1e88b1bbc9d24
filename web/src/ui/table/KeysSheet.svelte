<!-- @component What a finger can do at the table, and on a device with a mouse, the keys. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Sheet from '../Sheet.svelte';
  import type { Shortcut } from './keys';

  interface Props {
    shortcuts: Shortcut[];
    /** Messages. */
    gestures: string[];
    onclose: () => void;
  }

  let { shortcuts, gestures, onclose }: Props = $props();
</script>

<Sheet title={t('table-keys')} {onclose}>
  <dl aria-label={t('table-keyboard')}>
    {#each shortcuts as { keys, shown = keys, does } (does)}
      <dt>
        {#each shown as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{t(does)}</dd>
    {/each}
  </dl>
  <ul>
    {#each gestures as gesture (gesture)}<li>{t(gesture)}</li>{/each}
  </ul>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    margin: 0;
    font-size: var(--text-s);
  }
  dt {
    display: flex;
    gap: 3px;
  }
  dd {
    margin: 0;
  }
  kbd {
    min-width: 24px;
    padding: 0 5px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--surface-2);
    font: inherit;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-left: var(--space-4);
    font-size: var(--text-s);
  }
  @media (any-hover: none) {
    ul {
      order: -1;
    }
  }
  @media (any-hover: none) and (max-width: 639px) {
    dl {
      display: none;
    }
  }
</style>
