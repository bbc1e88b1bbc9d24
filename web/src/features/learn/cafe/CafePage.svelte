<!-- @component For the owner: what to print, and what to say. -->
<script lang="ts">
  import { GAMES } from '../../../games';
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Page from '../../../ui/Page.svelte';
  import { writeCode } from '../../house';
  import Tile from '../Tile.svelte';
  import { hostsCafe } from './own.svelte';

  const STEPS = [
    { id: 'print', icon: 'print' },
    { id: 'scan', icon: 'qr' },
    { id: 'score', icon: 'score' },
  ] as const;
  const loop = `#/cafe/film/${writeCode(hostsCafe() ?? { name: '', greeting: '', games: {} })}`;
</script>

<Page title={t('cafe-title')} wide>
  <section class="pitch felt">
    <h2>{t('cafe-pitch')}</h2>
    <ol>
      {#each STEPS as { id, icon } (id)}
        <li><Icon name={icon} size={28} />{t(`cafe-step-${id}`)}</li>
      {/each}
    </ol>
  </section>
  <Tile main id="table-card" href="#/cafe/card" title={t('cafe-card')} detail={t('cafe-card-detail')}>
    <Icon name="qr" size={36} />
  </Tile>
  <Tile id="loop" href={loop} title={t('cafe-loop')} detail={t('cafe-loop-detail')}>
    <Icon name="play" size={36} />
  </Tile>
  <div class="games">
    {#each GAMES as game (game)}
      <section class="stack">
        <h2>{t(`ui-${game}`)}</h2>
        <Tile id="aid-{game}" href="#/cafe/aid/{game}" title={t('cafe-aid')} detail={t('cafe-aid-detail')}>
          <Icon name="print" size={28} />
        </Tile>
        <Tile
          id="script-{game}"
          href="#/cafe/script/{game}"
          title={t('cafe-script')}
          detail={t('cafe-script-detail')}
        >
          <Icon name="chat" size={28} />
        </Tile>
        <Tile
          id="loop-{game}"
          href="{loop}/{game}"
          title={t('cafe-loop-one')}
          detail={t('cafe-loop-one-detail')}
        >
          <Icon name="play" size={28} />
        </Tile>
        <Tile href="#/rules/{game}" title={t('learn-rules')} detail={t('cafe-rules-detail')}>
          <Icon name="book" size={28} />
        </Tile>
      </section>
    {/each}
  </div>
</Page>

<style>
  .pitch {
    display: grid;
    gap: var(--space-4);
    padding: clamp(var(--space-4), 3vw, var(--space-6));
    border-radius: var(--radius-l);
  }
  .pitch h2 {
    font-size: clamp(var(--text-l), 2.4vw, 2rem);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.35;
  }
  li > :global(svg) {
    color: var(--accent);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-5);
  }
</style>
