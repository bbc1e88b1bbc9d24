<!-- @component On a game's pages: the café's rules for that game, if it has any. -->
<script lang="ts">
  import { loadWords, t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { hasHouseRules, type Profile } from './profile';
  import RuleList from './RuleList.svelte';
  import { rulesTitle } from './summary';
  import { cafe } from './visit.svelte';

  /** `named` heads them with the game, for a page that has several. */
  let { game, profile = cafe(), named }: { game: string; profile?: Profile; named?: boolean } = $props();
</script>

{#if profile && hasHouseRules(profile, game)}
  {#await loadWords('house', 'options').catch(() => {}) then}
    <aside class="paper" data-testid="house-rules">
      <b>
        <Icon name="cup" size={18} />{named
          ? t('house-rules-of', { game: t(`ui-${game}`) })
          : rulesTitle(profile)}
      </b>
      <RuleList {profile} {game} />
    </aside>
  {/await}
{/if}

<style>
  aside {
    display: grid;
    gap: 2px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--accent-edge);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    line-height: 1.4;
  }
  b {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent-text);
    overflow-wrap: anywhere;
  }
</style>
