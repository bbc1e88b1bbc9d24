<!-- @component One game on the home page: its cards, what it is, and the buttons to learn, play and score it. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  let { game, onplay }: { game: string; onplay: () => void } = $props();

  const { Card, covers } = $derived(gameSpec(game).cards);
</script>

<section class="paper" aria-labelledby="{game}-title" data-testid={game}>
  <div class="cover">
    {#each covers.home as card, index (card)}
      <span style:--turn={index - 1.5}><Card {card} decorative /></span>
    {/each}
  </div>
  <div class="about">
    <h2 id="{game}-title">{t(`ui-${game}`)}</h2>
    <p>{t(`home-${game}-about`)}</p>
  </div>
  <div class="verbs">
    <Button icon="learn" href="#/learn/{game}">{t('ui-learn')}</Button>
    <Button icon="play" variant="primary" data-testid="play-{game}" onclick={onplay}>{t('ui-play')}</Button>
    <Button icon="score" href="#/pad/{game}">{t('ui-score')}</Button>
  </div>
  <div class="links">
    <a href="#/daily/{game}" data-testid="daily-{game}">{t('home-daily')}</a>
    <a href="#/sets?game={game}" data-testid="sets-{game}">{t('home-sets')}</a>
    <a href="#/rules/{game}">{t('home-rules')}</a>
    <a href="#/referee/{game}">{t('home-referee')}</a>
    <a href="#/analyse/{game}" data-testid="analyse-{game}">{t('home-analyse')}</a>
  </div>
</section>

<style>
  section {
    --card-w: 58px;
    display: grid;
    grid-template: 'about cover' 1fr 'verbs verbs' 'links links' / minmax(0, 1fr) auto;
    padding: var(--space-3) var(--space-3) 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: 0 10px 30px rgb(0 0 0 / 0.25);
  }
  .cover {
    display: flex;
    grid-area: cover;
    align-self: center;
    justify-content: center;
    padding: var(--space-1) calc(var(--card-w) * 0.82) var(--space-3) calc(var(--card-w) * 0.2);
  }
  .cover span {
    width: calc(var(--card-w) * 0.42);
    transform: rotate(calc(var(--turn) * 8deg));
    transform-origin: calc(var(--card-w) / 2) 110%;
    transition: transform var(--travel) var(--ease);
  }
  .about {
    grid-area: about;
    padding: 0 var(--space-1);
  }
  h2 {
    font-size: var(--text-xl);
    font-weight: 900;
  }
  p {
    margin-top: 2px;
    color: var(--muted);
    font-size: var(--text-s);
    line-height: 1.35;
  }
  .verbs {
    display: flex;
    grid-area: verbs;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
  .verbs > :global(.button) {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    min-height: 60px;
    padding-inline: 0;
  }
  .links {
    display: flex;
    grid-area: links;
    justify-content: space-evenly;
  }
  .links a {
    display: grid;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding-inline: var(--space-1);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  @media (min-width: 900px) and (min-height: 700px) {
    section {
      --card-w: 112px;
      grid-template: 'cover' 'about' 1fr 'verbs' 'links' / minmax(0, 1fr);
      padding: var(--space-5) var(--space-5) var(--space-1);
    }
    .cover {
      padding: 0 calc(var(--card-w) * 0.22) var(--space-6) 0;
    }
    .cover span {
      width: calc(var(--card-w) * 0.78);
    }
    section:hover .cover span {
      transform: rotate(calc(var(--turn) * 11deg));
    }
    .about {
      padding-bottom: var(--space-3);
      text-align: center;
    }
    p {
      font-size: var(--text-m);
    }
  }
</style>
