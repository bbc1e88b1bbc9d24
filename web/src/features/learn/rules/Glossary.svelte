<!-- @component Each word in both languages, with the other names that players use for it. -->
<script lang="ts">
  import { lang, t } from '../../../lib/words.svelte';
  import { said } from '../../../lib/content';
  import type { Term } from '../../../lib/wire';
  import { cafe, houseMaterial, Marks } from '../../house';

  let { game, terms }: { game: string; terms: Term[] } = $props();

  const house = $derived(houseMaterial(game, cafe()).catch(() => undefined));
  const other = $derived(lang() === 'ko' ? 'en' : 'ko');
</script>

<dl class="panel" data-testid="glossary">
  {#each terms as term (term)}
    <div>
      <dt><b>{said(term.word)}</b> <span class="muted" lang={other}>{term.word[other]}</span></dt>
      <dd>
        {#await house then found}<Marks
            rules={found?.rules.filter(({ option }) => term.house.includes(option))}
            spelled
          />{/await}
        {said(term.say)}
      </dd>
      {#if term.also.length}<dd class="also">{t('reference-also', { words: term.also.join(', ') })}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-4) var(--space-5);
    margin: 0;
  }
  b {
    margin-right: var(--space-1);
  }
  dd {
    margin: 0;
    font-size: var(--text-s);
  }
  .also {
    color: var(--accent-text);
  }
</style>
