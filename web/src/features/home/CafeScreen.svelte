<!-- @component What a café's guest sees first: for each game one way in, with help and the score beside it. -->
<script lang="ts">
  import { GAMES, gameSpec } from '../../games';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
</script>

<div class="games">
  {#each GAMES as game (game)}
    {const { Card, covers } = $derived(gameSpec(game).cards)}
    <section class="paper" aria-label={t(`ui-${game}`)} data-testid="cafe-{game}">
      <a href="#/learn/{game}/guide" data-testid="guide">
        <span class="cover">
          {#each covers.table as card, index (card)}
            <span style:--turn={index - 1}><Card {card} decorative /></span>
          {/each}
        </span>
        <span class="words"><b>{t(`ui-${game}`)}</b>{t('home-learn-together')}</span>
      </a>
      <Button icon="hint" data-testid="help" href="#/learn/{game}/help">{t('ui-help')}</Button>
      <Button icon="score" data-testid="score" href="#/pad/{game}">{t('home-score-pad')}</Button>
    </section>
  {/each}
</div>

<style>
  .games {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
  }
  section {
    --card-w: clamp(44px, 8.4dvh, 104px);
    display: grid;
    grid-template: 1fr auto / 1fr 1fr;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: 0 10px 30px rgb(0 0 0 / 0.25);
  }
  a {
    display: flex;
    grid-column: span 2;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -3px 0 var(--accent-edge);
    text-decoration: none;
  }
  .cover {
    display: flex;
    padding-inline: calc(var(--card-w) * 0.15) calc(var(--card-w) * 0.7);
  }
  .cover span {
    width: calc(var(--card-w) * 0.45);
    transform: rotate(calc(var(--turn) * 9deg));
    transform-origin: calc(var(--card-w) / 2) 110%;
  }
  .words {
    display: grid;
    flex: 1;
    font-weight: 600;
    line-height: 1.3;
  }
  b {
    font-size: clamp(var(--text-xl), 4dvh, var(--text-xxl));
    font-weight: 900;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    a {
      flex-direction: column;
      gap: var(--space-5);
      font-size: var(--text-l);
      text-align: center;
    }
    .words {
      flex: none;
    }
    section {
      --card-w: 140px;
    }
  }
</style>
