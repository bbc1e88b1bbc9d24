<!-- @component The results of one deal side by side, under who won. A score of null is left out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/words.svelte';
  import { resultMark } from '../coach';

  interface Props {
    game: string;
    heading?: string;
    good?: boolean;
    scores: { name: string; score: number | null; mine?: boolean }[];
    children?: Snippet;
  }

  let { game, heading, good = false, scores, children }: Props = $props();
</script>

<section class="panel" data-testid="deal-result">
  {#if heading}<h2 class={{ good }}>{heading}</h2>{/if}
  <dl>
    {#each scores as { name, score, mine }, place (place)}
      {#if score !== null}
        <div class={{ mine }}>
          <dt>{name}</dt>
          <dd class="numeric">{resultMark(game, score)}</dd>
        </div>
      {/if}
    {/each}
  </dl>
  <p><span>{@render children?.()}</span> <span class="muted">{t(`sets-deal-note-${game}`)}</span></p>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-3);
    text-align: center;
    text-wrap: balance;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .good {
    color: var(--good);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: var(--space-2);
    margin: 0;
  }
  dl div {
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    background: var(--bg);
  }
  .mine {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  dt {
    overflow: hidden;
    font-size: var(--text-s);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd {
    margin: 0;
    font-size: 1.875rem;
    font-weight: 900;
    line-height: 1.2;
  }
  span {
    display: block;
    font-size: var(--text-s);
    white-space: pre-line;
  }
</style>
