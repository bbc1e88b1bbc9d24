<!-- @component What a card takes from the line. Cards are tapped in from the front; the last is the one played. -->
<script lang="ts">
  import { halfDone } from '../../../lib/half-done.svelte';
  import { ruling } from '../../../lib/ruling.svelte';
  import { t } from '../../../lib/words.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import Deck from './Deck.svelte';
  import Line from './Line.svelte';
  import { toggled, type Turn } from './turn';

  const tapped = halfDone<string[]>('cards', () => []);
  const cards = $derived(tapped.value);

  const played = $derived(cards.length > 1 ? cards[cards.length - 1] : undefined);
  const line = $derived(cards.filter((card) => card !== played));
  const judge = ruling<Turn>(() =>
    played ? { game: 'parade', line: line.join(' '), play: played } : undefined,
  );
  const { error, message = '' } = $derived(judge.answer ?? {});

  export const position = () => ({ hand: '', line: line.join(' ') });

  const toggle = (card: string) => (tapped.value = toggled(cards, card));
</script>

<div class="referee">
  <Deck chosen={cards} ontap={toggle} />
  <Line title={t('referee-line')} {line} {played} turn={judge.answer} onremove={toggle} />
  <Verdict
    prompt={played ? undefined : t('referee-give-line')}
    ruling={judge.answer && { tone: error ? 'no' : 'plain', text: error ?? message }}
    onclear={tapped.clear}
  />
</div>

<style>
  .referee {
    --card-w: 46px;
    --gap: var(--space-2);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  @media (max-width: 699px) and (max-height: 715px) {
    .referee {
      margin-block: -8px -20px;
    }
  }
  @media (min-width: 700px) and (max-height: 480px) {
    .referee {
      --card-w: 34px;
      --gap: 3px;
      grid-template-columns: minmax(0, 1fr) 20rem;
      margin-block: -12px -20px;
    }
    .referee :global(.verdict p) {
      font-size: var(--text-xs);
    }
    .referee > :global(.deck) {
      grid-column: 1 / -1;
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .referee {
      --card-w: min(80px, 7vw);
      --gap: var(--space-4);
    }
  }
</style>
