<!-- @component Every move of a position with its numbers. A move opens into its comparison with another. -->
<script lang="ts">
  import { ApiError, explain } from '../../lib/api';
  import type { RatedMove, ShownMove } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import { Analysing, type Analysed } from './analysing.svelte';
  import Cards from './Cards.svelte';
  import Compared from './Compared.svelte';
  import { sentences, spoken } from './phrases';
  import Ranked from './Ranked.svelte';
  import UnseenCards from './UnseenCards.svelte';

  type Action = ShownMove['action'];

  interface Props {
    game: string;
    of: Analysed;
    /** A typed position brings its own. */
    names?: string[];
    /** Somebody else's move, to set beside the one that was played. */
    compare?: Action;
    /** The cards that the player has selected at the table. */
    cards?: string[];
    ontry?: (action: Action) => void;
  }

  let { game, of, names: given, compare, cards, ontry }: Props = $props();

  const FIRST_SHOWN = 5;
  const keyOf = (rated?: RatedMove | null) => JSON.stringify(rated?.move.action);

  const position = $derived(JSON.stringify([game, of, compare]));
  let picked: { move?: Action; other?: Action; all?: boolean } = $derived(position ? { other: compare } : {});
  const analysing = new Analysing(() => ({
    game,
    of,
    move: picked.move,
    other: picked.other,
    cards: picked.move ? [] : cards,
  }));
  const { board, failure } = $derived(analysing);
  const isImpossible = $derived(failure instanceof ApiError && failure.status === 422);
  const names = $derived(board?.names?.length ? board.names.map((name) => spoken(name, [])) : (given ?? []));
  const moves = $derived(board?.moves ?? []);
  const played = $derived(moves.find((each) => each.played));
  const open = $derived(picked.move ? JSON.stringify(picked.move) : keyOf(played ?? moves[0]));
  /** Somebody else's move may be listed in other suits. */
  const pinned = $derived.by(() => {
    const key = JSON.stringify(picked.other);
    const isListed = moves.some((each) => keyOf(each) === key);
    return key && !isListed ? (keyOf(board?.comparison?.other) ?? key) : key;
  });
  const shown = $derived(
    moves.filter(
      (each, place) =>
        picked.all || place < FIRST_SHOWN || each === played || [open, pinned].includes(keyOf(each)),
    ),
  );
  const worlds = $derived(moves.map(({ figures }) => figures?.worlds ?? 0));

  function labelOf(rated: RatedMove): string {
    const words = [rated === played && 'coach-played', keyOf(rated) === pinned && 'board-against'];
    return words.flatMap((id) => (id ? t(id) : [])).join(' · ');
  }
</script>

<div class="board" data-testid="board" data-done={board?.done} aria-busy={!failure && !board?.done}>
  {#if failure}
    <p class="panel" role="alert">{explain(failure)}</p>
    {#if !isImpossible}<Button onclick={() => analysing.again()}>{t('ui-retry')}</Button>{/if}
  {:else if !board}
    <p class="muted" role="status">{t('board-working')}</p>
  {:else}
    <header>
      <h2>{t('board-moves')}</h2>
      <small class="muted">{t(`board-value-${game}`)}</small>
    </header>
    <ol>
      {#each shown as rated (keyOf(rated))}
        {const isOpen = $derived(keyOf(rated) === open)}
        <li class={{ open: isOpen }} data-testid="ranked" data-mark={rated.mark}>
          <Ranked
            {rated}
            {game}
            {names}
            headings={board.headings}
            {isOpen}
            label={labelOf(rated)}
            onclick={() => (picked = { ...picked, move: rated.move.action })}
          />
          {#if isOpen}
            <div class="inside" aria-live="polite">
              {#if board.comparison}
                <Compared comparison={board.comparison} headings={board.headings} {game} {names} />
              {:else}
                <p class="muted">{t('board-working')}</p>
              {/if}
              <footer>
                {#if pinned}
                  <Button data-testid="unpin" onclick={() => (picked = { ...picked, other: undefined })}>
                    {t('board-unpin')}
                  </Button>
                {:else if moves.length > 2}
                  <Button
                    data-testid="pin"
                    onclick={() =>
                      (picked = { ...picked, move: rated.move.action, other: rated.move.action })}
                  >
                    {t('board-pin')}
                  </Button>
                {/if}
                {#if ontry && rated.move.action.do !== 'wait'}
                  <Button variant="primary" data-testid="try-move" onclick={() => ontry(rated.move.action)}>
                    {t('board-try')}
                  </Button>
                {/if}
              </footer>
            </div>
          {/if}
        </li>
      {/each}
    </ol>
    {#if shown.length < moves.length}
      <Button data-testid="all-moves" onclick={() => (picked = { ...picked, all: true })}>
        {t('board-all', { count: moves.length })}
      </Button>
    {/if}
    <p class="muted note" role="status">
      {#if board.done}
        {t(`board-value-about-${game}`)}
        {t('board-help', { fewest: Math.min(...worlds), most: Math.max(...worlds) })}
      {:else}
        {t('board-working')}
      {/if}
    </p>
    {#if board.groups.length}
      <Fold id="groups" label={t('board-groups')} open={'typed' in of}>
        <div class="groups">
          {#each board.groups as cards (cards[0])}<Cards {cards} />{/each}
        </div>
      </Fold>
    {/if}
    {#if board.unseen?.rows.length}
      <Fold id="unseen" label={t('board-unseen')}><UnseenCards unseen={board.unseen} {names} /></Fold>
    {/if}
    {#if board.assumed?.length}
      <p class="note" data-testid="assumed"><b>{t('board-assumed')}</b> {sentences(board.assumed, names)}</p>
    {/if}
  {/if}
</div>

<style>
  .board,
  ol,
  .inside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  h2 {
    font-size: var(--text-m);
  }
  ol {
    --caption-w: 58px;
    --caption-wrap: normal;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .open {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .inside {
    padding: 0 10px 10px;
  }
  footer,
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  footer > :global(.button) {
    flex: auto;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
  .groups {
    --card-w: 32px;
    column-gap: var(--space-4);
  }
  .note,
  .inside p {
    font-size: var(--text-s);
  }
</style>
