<!-- @component The cards that matter most, and how many of each are still unseen. -->
<script lang="ts">
  import type { Unseen } from '../../lib/game';
  import { t } from '../../lib/words.svelte';

  let { unseen }: { unseen: Unseen[] } = $props();
</script>

<ul aria-label={t('coach-tracker')} data-testid="tracker">
  <li class="title" aria-hidden="true">{t('coach-tracker-short')}</li>
  {#each unseen as { kind, count, unique } (kind)}
    {const card = $derived(unique ? t(`ui-card-${kind}`) : kind)}
    <li class={['numeric', { gone: !count }]} data-kind={kind} data-count={count}>
      <span aria-hidden="true">
        <b>{card}</b>{#if !unique}×{count}{/if}
      </span>
      <span class="sr-only">{t('coach-tracker-count', { card, count })}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 3px;
    margin: 0 0 3px;
    padding: 0;
    font-size: 11px;
    line-height: 20px;
    list-style: none;
    white-space: nowrap;
  }
  li {
    padding-inline: 5px;
    border-radius: 6px;
    background: var(--card);
    color: var(--card-ink);
  }
  b {
    margin-right: 1px;
    font-size: var(--text-xs);
  }
  .title {
    padding-left: 0;
    background: none;
    color: var(--muted);
  }
  .gone {
    background: var(--surface);
    color: var(--muted);
    text-decoration: line-through;
  }
  @media (min-width: 900px) and (min-height: 600px) {
    ul,
    b {
      gap: 6px;
      font-size: var(--text-s);
      line-height: 26px;
    }
    li {
      padding-inline: 10px;
    }
  }
</style>
