<!-- @component What a host reads aloud, with the cards to show. -->
<script lang="ts">
  import { load, said } from '../../../lib/content';
  import { address, go } from '../../../lib/router.svelte';
  import { stayAwake } from '../../../lib/table/stay-awake';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { gameIn, houseMaterial, HouseRules } from '../../house';
  import Loaded from '../Loaded.svelte';
  import MaySleep from '../MaySleep.svelte';
  import Passage from '../Passage.svelte';
  import { hostsCafe } from './own.svelte';

  let { game }: { game: string } = $props();

  const minutes = $derived(address.query('minutes') === '10' ? 10 : 3);
  const title = $derived(t('cafe-script-title', { game: t(`ui-${game}`), minutes }));
  const profile = hostsCafe();
  const { notes } = $derived(gameIn(profile, game));

  $effect(stayAwake);
</script>

<Loaded content={Promise.all([load(game, 'script'), houseMaterial(game, profile)])} {title} back="#/cafe">
  {#snippet children([script, house])}
    <Page {title} back="#/cafe">
      <div class="choice no-print">
        <Segments
          label={t('cafe-script-length')}
          value={minutes}
          options={[3, 10].map((value) => ({ value, label: t('cafe-minutes', { minutes: value }) }))}
          onchange={(value) => go(`/cafe/script/${game}?minutes=${value}`, { replace: true })}
        />
        <Button icon="print" label={t('cafe-print')} onclick={() => window.print()} />
      </div>
      <p class="muted no-print">{t('cafe-script-how')}</p>
      <MaySleep />
      <div class="script stack">
        <h2 class="printed">{title}</h2>
        {#if notes}<p class="panel notes" data-testid="notes"><b>{t('house-notes')}</b><br />{notes}</p>{/if}
        <HouseRules {game} {profile} />
        {#each script[minutes] as chapter (chapter)}
          <h2>{said(chapter.title)}</h2>
          {#each house.entries(chapter.entries) as entry (entry.id)}<Passage
              {game}
              {entry}
              level={3}
            />{/each}
        {/each}
      </div>
    </Page>
  {/snippet}
</Loaded>

<style>
  .choice {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
  }
  h2 {
    break-after: avoid;
  }
  .notes {
    border-style: dashed;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  @media screen {
    .script {
      font-size: 1.125rem;
    }
    .printed {
      display: none;
    }
  }
</style>
