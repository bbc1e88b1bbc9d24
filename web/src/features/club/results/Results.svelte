<!-- @component A club's results, and the ways to add more. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { viewOf } from '../ranking/view.svelte';
  import ViewChoice from '../ranking/ViewChoice.svelte';
  import ExportCells from '../sheets/ExportCells.svelte';
  import { resultsCells } from '../sheets/exporting';
  import ResultList from './ResultList.svelte';
  import ResultSheet from './ResultSheet.svelte';

  let { club }: { club: Club } = $props();

  const view = $derived(viewOf(club));
  let isAdding = $state(false);
</script>

<div class="club-columns">
  <div class="stack">
    <ViewChoice {club} {view} />
    {#if club.mayEnter}
      <div class="club-buttons">
        <Button variant="primary" icon="plus" onclick={() => (isAdding = true)} data-testid="add-result">
          {t('club-final-score')}
        </Button>
        <Button icon="score" href="#{clubPath(club.id, 'add')}" data-testid="add-finished">
          {t('club-add-finished')}
        </Button>
        {#if club.isOrganiser}<Button
            icon="upload"
            href="#{clubPath(club.id, 'import')}"
            data-testid="to-import"
          >
            {t('sheet-import')}
          </Button>{/if}
      </div>
    {/if}
  </div>
  <div class="stack">
    {#if view.results.length}
      <ResultList {club} results={view.results} />
      <ExportCells
        {club}
        subject={t('club-tab-results')}
        cells={() => resultsCells(club.reading, view.game, view.results)}
      />
    {:else}
      <p class="club-panel">{t('club-no-results')}</p>
    {/if}
  </div>
</div>

{#if isAdding}<ResultSheet {club} game={view.game} onclose={() => (isAdding = false)} />{/if}
