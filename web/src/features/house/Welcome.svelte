<!-- @component The café on the home page: its name, its greeting and its rules. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { loadWords, t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Leave from './Leave.svelte';
  import { hasHouseRules, type Profile } from './profile';
  import RuleList from './RuleList.svelte';

  /** An owner's preview has no way out, since nobody has entered. */
  let { profile, preview = false }: { profile: Profile; preview?: boolean } = $props();
</script>

{#await loadWords('house', 'options').catch(() => {}) then}
  <section class="panel paper" data-testid="welcome">
    <h2><Icon name="cup" size={24} />{profile.name || t('house-welcome')}</h2>
    {#if profile.greeting}<p>{profile.greeting}</p>{/if}
    {#each GAMES.filter((game) => hasHouseRules(profile, game)) as game (game)}
      <div class="rules">
        <b>{t('house-rules-of', { game: t(`ui-${game}`) })}</b>
        <RuleList {profile} {game} />
      </div>
    {/each}
    {#if !preview}<Leave />{/if}
  </section>
{/await}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-block: var(--space-3);
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--link);
  }
  .rules {
    padding-inline-start: var(--space-2);
    border-inline-start: 3px solid var(--accent);
    font-size: var(--text-s);
    line-height: 1.4;
  }
  b {
    color: var(--accent-text);
  }
</style>
