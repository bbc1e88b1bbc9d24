<!-- @component One seat's moves in one round, on the game's own table. `?seq=140` opens it at a move. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { ApiError, explain } from '../../lib/api';
  import type { Reviewable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Page from '../../ui/Page.svelte';
  import { inRound } from './players';
  import Positions from './Positions.svelte';
  import { patiently, positionsOf, reviewPath } from './requests';

  let { id, round, seat }: Record<string, string> = $props();

  const part = $derived({ id: encodeURIComponent(id), round: Number(round), seat: Number(seat) });

  async function open() {
    const [of, positions] = await Promise.all([
      patiently<Reviewable>(`/reviews/${part.id}`),
      positionsOf(part),
    ]);
    return { of: inRound(of, part.round), positions, Screen: (await gameSpec(of.game).table.load()).Screen };
  }

  const opening = untrack(open);
</script>

{#await opening}
  <Page title={t('coach-review')} back="#{reviewPath(part)}"><p role="status">{t('ui-loading')}</p></Page>
{:then opened}
  <Positions {part} {...opened} />
{:catch error}
  <Page title={t('coach-review')} back="#/games">
    <p role="alert">{error instanceof ApiError ? explain(error) : t('error-offline')}</p>
  </Page>
{/await}
