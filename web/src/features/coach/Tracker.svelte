<!-- @component Every kind of card: how many are still unseen, and an arrow to each seat that is known to hold one. -->
<script lang="ts">
  import type { CardComponent, Unseen } from '../../lib/game';
  import { t } from '../../lib/words.svelte';
  import Shape from '../../ui/Shape.svelte';

  let { unseen, Card, names }: { unseen: Unseen[]; Card: CardComponent; names: string[] } = $props();

  function spoken({ name, count, held }: Unseen): string {
    const holders = held.map(({ seat }) => t('coach-tracker-held', { name: names[seat] }));
    return [t('coach-tracker-count', { card: name, count }), ...holders].join(' ');
  }
</script>

<ul aria-label={t('coach-tracker')} data-testid="tracker">
  {#each unseen as each (each.kind)}
    {const { kind, count, held, face } = $derived(each)}
    {const arrows = $derived(held.map(({ arrow }) => arrow).join(''))}
    <li
      class={['numeric', { gone: !count && !arrows, picture: face === 'card' }]}
      title={spoken(each)}
      data-kind={kind}
      data-count={count}
    >
      {#if face === 'card'}
        <Card card={kind} decorative />
        {#if arrows}<mark aria-hidden="true">{arrows}</mark>{/if}
      {:else}
        <b aria-hidden="true">
          {#if face}<Shape outline={face.outline} of={kind} size="1em" />{:else}{kind}{/if}
        </b>
        <span aria-hidden="true">
          {arrows ? count || '' : `×${count}`}{#if arrows}<mark>{arrows}</mark>{/if}
        </span>
      {/if}
      <span class="sr-only">{spoken(each)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    --card-w: 19px;
    display: flex;
    justify-content: center;
    gap: 1px;
    margin: 0 0 3px;
    padding: 0;
    font-size: 11px;
    line-height: 1.2;
    list-style: none;
    white-space: nowrap;
  }
  li {
    position: relative;
    display: grid;
    flex: 0 1 var(--card-w);
    place-content: center;
    justify-items: center;
    height: calc(1.4 * var(--card-w));
    border-radius: 3px;
    background: var(--card);
    color: var(--card-ink);
  }
  b {
    display: grid;
    align-items: center;
    height: 1.2em;
    font-weight: 800;
  }
  span {
    font-size: 0.9em;
  }
  mark {
    border-radius: 2px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.82em;
    font-weight: 800;
  }
  .picture mark {
    position: absolute;
    inset: auto 0 0;
    text-align: center;
  }
  .gone {
    background: var(--surface);
    color: var(--muted);
  }
  .gone :global(svg) {
    opacity: 0.2;
  }
  @media (min-width: 900px) and (min-height: 600px) {
    ul {
      --card-w: 30px;
      gap: 4px;
      font-size: var(--text-m);
    }
  }
</style>
