<!-- @component A game's rules on one printed page. -->
<script lang="ts">
  import { gameSpec } from '../../../games';
  import { load, said } from '../../../lib/content';
  import type { Entry } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Page from '../../../ui/Page.svelte';
  import { gameIn, hasHouseRules, houseMaterial, optionsLine, rulesTitle } from '../../house';
  import Figures from '../figures/Figures.svelte';
  import Loaded from '../Loaded.svelte';
  import Prose from '../Prose.svelte';
  import { hostsCafe } from './own.svelte';
  import Paper from './Paper.svelte';

  let { game }: { game: string } = $props();

  const { printedAid } = $derived(gameSpec(game));
  const title = $derived(t('cafe-aid-title', { game: t(`ui-${game}`) }));
  const profile = hostsCafe();

  /** A box about one card has that card at its side. */
  const isPortrait = ({ figures: [first, second] }: Entry) =>
    !second && first?.show === 'cards' && first.cards.length === 1;
</script>

<Loaded content={Promise.all([load(game, 'aid'), houseMaterial(game, profile)])} {title} back="#/cafe">
  {#snippet children([aid, house])}
    <Page {title} back="#/cafe" wide>
      <div class="print no-print">
        <Button variant="primary" icon="print" onclick={() => window.print()}>{t('cafe-print')}</Button>
        <p class="muted">{t('cafe-aid-how')}</p>
      </div>
      <Paper>
        <div class="aid" style:--card-max={printedAid?.cardWidth} style:font-size={printedAid?.fontSize}>
          <header>
            <h2>{t(`ui-${game}`)}</h2>
            {#each house.entries([aid.motto]) as { id, title, say } (id)}<p>
                {said(title)}
                {said(say)}
              </p>{/each}
          </header>
          {#each aid.columns as column, place (place)}
            <div class="column">
              {#each house.entries(column) as box (box.id)}
                <section class={{ portrait: isPortrait(box) }}>
                  <div class="words">
                    <h3>
                      {said(box.title)}{#if box.house?.length}<small>{t('house-mark')}</small>{/if}
                    </h3>
                    <Prose text={box.say} />
                  </div>
                  {#if box.figures.length}<div class="pictures">
                      <Figures {game} figures={box.figures} />
                    </div>{/if}
                </section>
              {/each}
            </div>
          {/each}
          {#if profile && hasHouseRules(profile, game)}
            <footer class="house">
              <b>{rulesTitle(profile)}:</b>
              {[optionsLine(profile, game), ...gameIn(profile, game).rules.split('\n')]
                .filter(Boolean)
                .join(' · ')}
            </footer>
          {:else}
            <footer>{t('cafe-aid-footer')}</footer>
          {/if}
        </div>
      </Paper>
    </Page>
  {/snippet}
</Loaded>

<style>
  .print {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    max-width: 210mm;
    margin-inline: auto;
    font-size: var(--text-s);
  }
  .print > :global(.button) {
    flex: none;
  }
  .aid {
    --card-max: 11mm;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1.1fr) minmax(0, 1fr);
    gap: 3mm;
    height: 100%;
    padding: 11mm 11mm 9mm;
    font-size: 1.04em;
  }

  header,
  footer {
    grid-column: span 2;
  }
  header {
    display: flex;
    align-items: baseline;
    gap: 5mm;
    padding-bottom: 1.5mm;
    border-bottom: 0.8mm solid var(--accent);
    font-weight: 600;
  }
  h2 {
    color: var(--link);
    font-size: 10mm;
    font-weight: 900;
    white-space: nowrap;
  }
  h3 {
    font-size: 1.25em;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: 3mm;
  }
  section {
    display: grid;
    flex: auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 2mm;
    padding: 2.5mm 3.5mm;
    border: 0.3mm solid var(--line);
    border-radius: 3mm;
  }
  .words {
    display: grid;
    gap: 0.8mm;
  }
  .pictures {
    font-size: 0.9em;
  }
  .portrait {
    --card-max: 20mm;
    grid-template-columns: 20mm 1fr;
    align-items: center;
    gap: 3.5mm;
  }
  .portrait .pictures {
    order: -1;
  }
  footer {
    color: var(--muted);
    font-size: 2.8mm;
    text-align: end;
  }
  .house {
    color: var(--text);
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }
  h3 small {
    margin-inline-start: 2mm;
    color: #7d5400;
    font-size: 0.7em;
  }
</style>
