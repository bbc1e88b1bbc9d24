<!-- @component A challenge as its sender sees it: who has answered, and who won. -->
<script lang="ts">
  import { isInBrowser } from '../../lib/engine/routing';
  import { share } from '../../lib/share';
  import { linkForOthers } from '../../lib/site';
  import type { DealInfo, SentChallenge } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { duel, leadOf } from './answers';
  import { repliesTo } from './kept';
  import Scoreboard from './Scoreboard.svelte';

  let { deal, sent }: { deal: DealInfo; sent: SentChallenge } = $props();

  const { id, game } = $derived(deal);
  const replies = $derived(
    repliesTo(deal).map(({ name, result }) => ({ name: name || t('sets-friend'), score: result })),
  );
  const own = $derived(sent.own ? sent.result : null);
  const [latest, ...earlier] = $derived(
    own === null ? [] : replies.map(({ name, score }) => duel(leadOf(game, own, score), name)).reverse(),
  );
  const scores = $derived([
    {
      name: sent.own ? t('sets-deal-you') : deal.challenger || t('sets-challenger'),
      score: sent.result,
      mine: sent.own,
    },
    ...replies,
    { name: t('sets-deal-par'), score: sent.par },
  ]);
  const link = $derived(linkForOthers(`/deal/${id}`));
  const text = $derived(t('sets-challenge-text', { game: t(`ui-${game}`) }));
</script>

<Scoreboard {game} {scores} heading={latest}>
  {replies.length
    ? earlier.join('\n')
    : t(isInBrowser(id) ? 'sets-challenge-waiting-link' : 'sets-challenge-waiting')}
</Scoreboard>
<Button variant="primary" size="large" icon="share" onclick={async () => share({ text, url: await link })}>
  {t('sets-challenge-send')}
</Button>
