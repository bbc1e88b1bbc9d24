<!-- @component For the owner's preview: the name, the greeting and the rules that guests will read. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { loadWords, t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { hasHouseRules, type Profile } from './profile';
  import RuleList from './RuleList.svelte';

  let { profile }: { profile: Profile } = $props();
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
