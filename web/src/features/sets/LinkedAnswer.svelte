<!-- @component Somebody's answer to a challenge, in a browser that did not send that challenge. -->
<script lang="ts">
  import type { DealInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { leadOf, type Answer } from './answers';
  import Scoreboard from './Scoreboard.svelte';

  let { deal, answer }: { deal: DealInfo; answer: Answer } = $props();

  const friend = $derived({ name: answer.name || t('sets-friend'), score: answer.result });
  const challenger = $derived({ name: deal.challenger || t('sets-challenger'), score: answer.against });
  const heading = $derived.by(() => {
    if (answer.against === null) return undefined;
    const lead = leadOf(deal.game, answer.result, answer.against);
    const { name } = lead > 0 ? friend : challenger;
    return t(lead ? 'sets-duel-lost' : 'sets-duel-level', { name, points: Math.abs(lead) });
  });
</script>

<Scoreboard game={deal.game} scores={[friend, challenger]} {heading} />
