<!-- @component The plays of a hand, by kind. A tap chooses one. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import CardRow from '../../../ui/CardRow.svelte';
  import TichuCard from '../cards/TichuCard.svelte';
  import { byKind, facesOf, type ListedPlay } from './plays';

  interface Props {
    plays: ListedPlay[];
    isChosen: (play: ListedPlay) => boolean;
    onchoose: (play: ListedPlay) => void;
  }

  let { plays, isChosen, onchoose }: Props = $props();
</script>

<div class="plays">
  {#each byKind(plays) as group (group.kind)}
    <section data-kind={group.kind}>
      <h2>{t('combination-kind', { kind: group.kind })}</h2>
      {#each group.plays as play (facesOf(play).join())}
        <button
          type="button"
          title={play.name}
          aria-pressed={isChosen(play)}
          data-play={play.cards.join(' ')}
          onclick={() => onchoose(play)}
        >
          <CardRow Card={TichuCard} cards={facesOf(play)} across={9} />
        </button>
      {/each}
    </section>
  {/each}
</div>

<style>
  .plays {
    --card-max: 36px;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    column-gap: var(--space-3);
    overflow-y: auto;
    overscroll-behavior: contain;
    container-type: inline-size;
  }
  section {
    display: flex;
    flex-wrap: wrap;
    min-width: 5rem;
    align-content: start;
    padding-bottom: var(--space-1);
  }
  h2 {
    flex-basis: 100%;
    contain: inline-size;
    white-space: nowrap;
    padding-inline: var(--space-1);
    color: var(--muted);
    font-size: var(--text-xs);
  }
  h2::first-letter {
    text-transform: uppercase;
  }
  [data-kind='bomb'] h2 {
    color: var(--bad);
  }
  button {
    min-width: var(--target);
    padding: var(--space-1) 5px;
    border-radius: var(--radius-s);
    outline-offset: -2px;
  }
  [aria-pressed='true'] {
    background: var(--accent);
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .plays {
      --card-max: 52px;
      column-gap: var(--space-5);
    }
    section {
      min-width: 6.5rem;
    }
    h2 {
      font-size: var(--text-s);
    }
  }
</style>
