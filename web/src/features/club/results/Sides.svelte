<!-- @component Who played whom, with the scores if there are any. -->
<script lang="ts">
  import { numeral } from '../../../lib/numbers';
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    names: string[];
    scores?: number[];
    /** Only of a match that has ended. */
    places?: number[];
  }

  let { names, scores, places }: Props = $props();
</script>

<span class="sides">
  {#each names as name, side (side)}
    {const won = $derived(places?.[side] === 1 && places.some((place) => place > 1))}
    <span class={['side', { won }]}>
      <span class="name">{name}</span>
      {#if won}<Icon name="trophy" size={16} /><span class="sr-only">{t('pad-winner')}</span>{/if}
      <span class={['score numeric', { blank: !scores }]} data-testid="side-score">
        {scores ? numeral(scores[side]) : ''}
      </span>
    </span>
  {/each}
</span>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .side {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .score {
    min-width: 2.6em;
    font-weight: 700;
    text-align: end;
    white-space: nowrap;
  }
  .won {
    color: var(--us);
    font-weight: 700;
  }
  @media print {
    .blank {
      width: 6rem;
      height: 2rem;
      border-bottom: 1px solid var(--muted);
    }
  }
</style>
