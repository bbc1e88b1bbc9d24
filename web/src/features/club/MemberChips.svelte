<!-- @component The members to tick, and a field for new names. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { Club } from './club.svelte';
  import NamesField from './NamesField.svelte';
  import { byName } from './words';

  interface Props {
    club: Club;
    ticked: string[];
    /** Stands in place of the tick. */
    badge?: (id: string) => string;
    ontoggle: (id: string) => void;
    /** Returns false if the names were refused. */
    onnames: (names: string[]) => boolean;
  }

  let { club, ticked, badge, ontoggle, onnames }: Props = $props();

  const MANY = 30;
  let typed = $state('');
  const members = $derived(byName(club.reading).filter(({ id, retired }) => !retired || ticked.includes(id)));
  const sought = $derived(members.length > MANY ? typed.trim().toLowerCase() : '');
</script>

<NamesField {onnames} ontype={(text) => (typed = text)} />
<div class="chips">
  {#each members.filter(({ name }) => name.toLowerCase().includes(sought)) as { id, name } (id)}
    {const isTicked = $derived(ticked.includes(id))}
    <button type="button" aria-pressed={isTicked} data-testid="chip" onclick={() => ontoggle(id)}>
      <span class="tick" aria-hidden={!badge}>
        {#if isTicked && badge}{badge(id)}{:else if isTicked}<Icon name="check" size={16} />{/if}
      </span>
      <span>{name}</span>
    </button>
  {/each}
</div>

<style>
  .chips {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
    gap: 6px;
  }
  .chips button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--target);
    padding: 2px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.2;
    text-align: start;
  }
  .tick {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 1px solid var(--muted);
    border-radius: 6px;
    font-size: var(--text-xs);
  }
  .chips [aria-pressed='true'] {
    border-color: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-pressed='true'] .tick {
    border-color: currentColor;
  }
</style>
