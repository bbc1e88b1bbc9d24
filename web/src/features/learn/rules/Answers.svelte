<!-- @component What the search found: how much, the glossary's word, and the answers, best first. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Answer from './Answer.svelte';
  import Glossary from './Glossary.svelte';
  import type { Found } from './search';

  let { game, found, most }: { game: string; found: Found; most?: number } = $props();

  const results = $derived(found.results.slice(0, most));
</script>

<p class="muted" role="status">{t('reference-found', { count: results.length })}</p>
{#if found.terms.length}<Glossary {game} terms={found.terms} />{/if}
{#each results as result, place (result.entry.id)}
  <Answer {game} {...result} best={place === 0}>
    {#if place === 0 && found.isAboutCards}
      <Button icon="scales" href="#/referee/{game}">{t('reference-these-cards')}</Button>
    {/if}
  </Answer>
{/each}
