<!-- @component How to seat those who are free, and the button that does it. -->
<script lang="ts">
  import { GAMES, gameSpec } from '../../../games';
  import { hasServer } from '../../../lib/network.svelte';
  import { Refused } from '../../../lib/refused';
  import { setting } from '../../../lib/setting.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import GameChoice from '../GameChoice.svelte';
  import { tablesOf } from '../log/reading';
  import type { Evening, WithId } from '../log/records';
  import { FIRST_RATING, ratingsAfter } from '../ranking/ratings';
  import { resultsIn } from '../ranking/standings';
  import { seatEvening, SPARE_GAME } from '../seating/evening';
  import { tableWrites } from '../seating/tables';
  import { freeAt } from './evenings';

  let { club, evening, onseated }: { club: Club; evening?: WithId<Evening>; onseated: () => void } = $props();

  const wishes = setting('club-seating', { game: GAMES[0], balanced: false, playLeftOver: true });
  const { game, balanced, playLeftOver } = $derived(wishes.value);
  const wish = (more: Partial<typeof wishes.value>) => (wishes.value = { ...wishes.value, ...more });
  const free = $derived(evening ? freeAt(club.reading, evening) : []);
  const { least } = $derived(gameSpec(game).players);

  function writes() {
    if (!evening || free.length < least) throw new Refused('club_too_few', { least, count: free.length });
    const { reading } = club;
    const results = resultsIn(reading, game);
    const ratings = balanced ? ratingsAfter(results) : undefined;
    const ratingOf = ratings && ((id: string) => ratings.get(id)?.at(-1) ?? FIRST_RATING);
    const seated = seatEvening(
      free,
      { game, ratingOf, playLeftOver },
      { tonight: tablesOf(reading, evening.id), before: results },
    );
    return tableWrites(reading, evening.id, seated, (each) => reading.about.options[each] ?? {}, evening.day);
  }

  function seat() {
    if (!act(club, writes, t('club-seated'))) return;
    if (hasServer) club.share();
    onseated();
  }
</script>

<section class="club-panel">
  <h2>{t('club-seating')}</h2>
  <GameChoice {game} onchange={(game) => wish({ game })} />
  <Segments
    label={t('club-seating')}
    value={balanced}
    options={[false, true].map((value) => ({ value, label: t(value ? 'club-balanced' : 'club-fresh') }))}
    onchange={(balanced) => wish({ balanced })}
  />
  {#if SPARE_GAME && gameSpec(game).teams}
    <Switch
      label={t('club-left-over', { game: t(`ui-${SPARE_GAME.name}`) })}
      checked={playLeftOver}
      onchange={(playLeftOver) => wish({ playLeftOver })}
    />
  {/if}
  <Button
    variant="primary"
    size="large"
    icon="shuffle"
    dimmed={free.length < least}
    onclick={seat}
    data-testid="seat"
  >
    {free.length ? t('club-seat', { count: free.length }) : t('club-nobody-free')}
  </Button>
</section>
