<!-- @component The player's tables that are still open, newest first. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import { seatName } from '../../lib/table/names';
  import type { GameSummary } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';

  const SHOWN = 2;
  let open = $state.raw<GameSummary[]>([]);

  $effect(() => {
    const leaving = new AbortController();
    api<GameSummary[]>('/tables', { resume: true, signal: leaving.signal }).then(
      (games) => (open = games.filter(({ stage }) => stage !== 'over').slice(0, SHOWN)),
      // Home is whole without this list, and My games says what is wrong.
      () => {},
    );
    return () => leaving.abort();
  });

  function detail({ seats, seat, stage, totals }: GameSummary): string {
    const others = seats.flatMap((info, each) =>
      info.kind === 'empty' || each === seat ? [] : seatName(info, each),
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
