<!-- @component The ways on from a slide of the guide: the next one, the film, the round's help, or the score pad. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import FilmLink from '../film/FilmLink.svelte';
  import { helpPath, padPath } from '../paths';
  import { slideLeftAt } from '../progress';
  import type { GuideSlide } from './slides';

  interface Props {
    game: string;
    players?: string;
    slides: GuideSlide[];
    place: number;
    unanswered: boolean;
    turnTo: (place: number) => void;
  }

  let { game, players, slides, place, unanswered, turnTo }: Props = $props();

  const { part } = $derived(slides[place]);
  const following = $derived(slides.at(place + 1));
  const leadsTo = $derived(following?.part === part ? null : part.then);
  const mayScore = $derived(slides[place].id === part.shortcut);
</script>

{#if place || players}
  <Button
    size="large"
    icon="back"
    label={t('guide-previous')}
    disabled={!place}
    onclick={() => turnTo(place - 1)}
  />
{:else}
  <FilmLink {game} />
{/if}
{#if leadsTo === 'pad' || mayScore}
  <Button size="large" variant={leadsTo ? 'primary' : 'plain'} data-testid="to-pad" href="#{padPath(game)}">
    {t('guide-to-pad')}
  </Button>
{/if}
{#if leadsTo === 'help'}
  <Button
    size="large"
    variant="primary"
    data-testid={following ? 'next' : 'to-help'}
    href="#{helpPath(game)}"
  >
    {t('guide-to-help')}
  </Button>
{:else if following && (!leadsTo || slideLeftAt(game))}
  <Button
    size="large"
    variant={unanswered || leadsTo ? 'plain' : 'primary'}
    data-testid="next"
    onclick={() => turnTo(place + 1)}
  >
    {t(unanswered ? 'guide-skip' : 'ui-next')}
  </Button>
{/if}
