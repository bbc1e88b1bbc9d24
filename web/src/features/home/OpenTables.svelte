<!-- @component The tables that their hosts have listed, kept up to date while the home page is open. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { seatName } from '../../lib/table/names';
  import type { OpenTable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';

  const EVERY_MS = 10_000;
  let tables = $state.raw<OpenTable[]>([]);

  $effect(() => {
    const leaving = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function refresh() {
      if (!document.hidden) {
        // Home is whole without this list.
        tables = await api<OpenTable[]>('/open-tables', { resume: true, signal: leaving.signal }).catch(
          () => [],
        );
      }
      if (!leaving.signal.aborted) timer = setTimeout(refresh, EVERY_MS);
    }
    refresh();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  });
</script>

{#if tables.length}
  <section>
    <h2>{t('home-open-tables')}</h2>
    <div>
      {#each tables as { id, game, seats } (id)}
        {const people = $derived(
          seats.flatMap((info, seat) => (info.kind === 'person' ? seatName(info, seat) : [])),
        )}
        <a href="#/t/{id}" data-testid="open-table-link">
          <Icon name="people" size={24} />
          <span>
            <b>{t(`ui-${game}`)} · {t('home-seats-free', { count: seats.length - people.length })}</b>
            <small class="muted">{people.join(', ')}</small>
          </span>
          <Icon name="next" />
        </a>
      {/each}
    </div>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: var(--space-2);
    font-size: var(--text-m);
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-2) var(--space-5);
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    line-height: 1.35;
    text-decoration: none;
  }
  span {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
