<!-- @component The player's tables that are still open, newest first. -->
<script lang="ts">
  import { expectEngine, isInBrowser } from '../../lib/engine/routing';
  import { MyGames } from '../../lib/table/my-games.svelte';
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import { seatName } from '../../lib/table/names';
  import type { GameSummary } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';

  const SHOWN = 2;
  const games = new MyGames();
  const open = $derived(games.list.filter(({ stage }) => stage !== 'over').slice(0, SHOWN));
  const playsHere = $derived(games.list.some(({ id }) => isInBrowser(id)));

  $effect(() => {
    if (playsHere) expectEngine('later');
  });

  function detail({ seats, seat, stage, totals }: GameSummary): string {
    const others = seats.flatMap((info, each) =>
      info.kind === 'empty' || each === seat ? [] : seatName(info, each, seats),
    );
    const ours = seat % totals.length;
    const score = totals.length === 2 ? `${totals[ours]} : ${totals[1 - ours]}` : '';
    return [stage === 'lobby' ? t('home-in-lobby') : score, others.join(', ')].filter(Boolean).join(' · ');
  }
</script>

{#each open as table (table.id)}
  <ResumeLink
    href="#/t/{table.id}"
    icon="play"
    title={t('home-resume', { game: t(`ui-${table.game}`) })}
    detail={detail(table)}
  />
{/each}
