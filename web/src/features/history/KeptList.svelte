<!-- @component Things other than games that My games leads back to, each a link. -->
<script lang="ts" generics="Item extends Kept">
  import type { Snippet } from 'svelte';
  import { lang, t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { type Kept } from '../coach';

  interface Props {
    title: string;
    items: Item[];
    /** The page of an item is this, and then its id. */
    under: string;
    detail: Snippet<[Item]>;
  }

  let { title, items, under, detail }: Props = $props();
</script>

{#if items.length}
  <h2>{title}</h2>
  <div>
    {#each items as item (item.id)}
      <a class="panel" href="#{under}/{item.id}" data-testid="kept">
        <span>
          <b>{t(`ui-${item.game}`)}</b>
          <small class="muted">
            {new Date(item.at).toLocaleDateString(lang(), { month: 'short', day: 'numeric' })}
          </small>
          <span class="detail">{@render detail(item)}</span>
        </span>
        <Icon name="next" />
      </a>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-2);
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
    color: inherit;
    text-decoration: none;
  }
  a > span {
    flex: 1;
    min-width: 0;
  }
  .detail {
    display: block;
    overflow: hidden;
    font-size: var(--text-s);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
