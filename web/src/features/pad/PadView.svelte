<!-- @component An open pad: the board, its tools, the rounds and the chart. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { hasServer } from '../../lib/network.svelte';
  import type { Round } from '../../lib/pad/match';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Slot } from '../../lib/pad/reading';
  import { padPath, storageKey } from '../../lib/pad/saved';
  import type { Setup } from '../../lib/pad/setup';
  import { address, go } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Chart from './Chart.svelte';
  import Conflicts from './Conflicts.svelte';
  import InviteSheet from './InviteSheet.svelte';
  import { startPad } from './pads';
  import ResultSheet from './ResultSheet.svelte';
  import Rounds from './Rounds.svelte';
  import SetupForm from './SetupForm.svelte';
  import Status from './Status.svelte';
  import { Sync } from './sync.svelte';
  import Tool from './Tool.svelte';

  let { pad }: { pad: Pad } = $props();

  const sync = new Sync(untrack(() => pad));

  let sheet = $state<'invite' | 'result'>();
  /** The round in the editor, and the setup in its form, as they were on opening. */
  let entry = $state.raw<{ slot: Slot; draft?: Round; team?: number }>();
  let editedSetup = $state.raw<{ setup: Setup; ids: string[] }>();

  const { match, next } = $derived(pad.reading);
  const { Board, EditorSheet, EditorPage, Latest } = $derived(gameSpec(pad.game).padScreens.value);
  // An editor that fills the screen has an address of its own, for the Back button and a reload.
  const editing = $derived(EditorPage && address.query('cards'));
  const isOnEditorPage = $derived(editing === 'new' || (editing === 'saved' && entry !== undefined));

  function edit(slot: Slot, draft?: Round, team?: number) {
    entry = { slot, draft, team };
    if (EditorPage) go(`${padPath(pad)}?cards=${slot.round ? 'saved' : 'new'}`);
  }

  function closeEntry() {
    if (isOnEditorPage) go(padPath(pad), { replace: true });
    else entry = undefined;
  }

  function undo() {
    toast(t(pad.canUndo ? 'pad-undone' : 'pad-nothing-to-undo'));
    pad.undo();
  }

  function remove(slot: Slot) {
    pad.remove(slot);
    closeEntry();
    toast(t(`pad-deleted-${pad.game}`), { action: { label: t('ui-undo'), run: () => pad.undo() } });
  }

  function editSetup() {
    editedSetup = { setup: pad.setup, ids: pad.reading.setupIds };
  }

  function invite() {
    pad.share();
    sheet = 'invite';
  }

  $effect(() => {
    if (EditorPage && !isOnEditorPage) entry = undefined;
  });

  $effect(() => {
    void pad.edits;
    if (hasServer && pad.shared) untrack(() => sync.nudge());
  });

  onMount(() => () => sync.close());
</script>

<svelte:window onstorage={({ key }) => key === storageKey(pad.id) && pad.reread()} />
<svelte:document onvisibilitychange={() => hasServer && pad.shared && sync.nudge()} />

{#if isOnEditorPage}
  <EditorPage
    {pad}
    at={entry?.slot.round ? entry.slot : undefined}
    draft={entry?.draft}
    onclose={closeEntry}
    onremove={remove}
  />
{:else}
  <Page title={t(`pad-title-${pad.game}`)} back="#/pad/{pad.game}" wide>
    <div class="columns">
      <div class="column now">
        <Conflicts {pad} onedit={edit} />
        <Board
          {pad}
          onenter={(team, draft) => edit(next, draft, team)}
          onrematch={() => go(padPath(startPad(pad.game, pad.setup)), { replace: true })}
          onplayon={editSetup}
        />

        <nav aria-label={t('pad-tools')}>
          <Tool icon="undo" label={t('ui-undo')} dimmed={!pad.canUndo} onclick={undo} />
          {#if hasServer}
            <Tool icon="scales" label={t('pad-referee')} href="#/referee/{pad.game}?pad={pad.id}" />
            <Tool icon="qr" label={t('pad-invite')} onclick={invite} />
          {:else}
            <Tool icon="book" label={t('pad-rules')} href="#/rules/{pad.game}" />
          {/if}
          <Tool icon="share" label={t('pad-result')} onclick={() => (sheet = 'result')} />
          <Tool icon="edit" label={t('pad-settings')} onclick={editSetup} />
        </nav>
        <Status {pad} {sync} />
      </div>
      <div class="column">
        <Latest {pad} />
        {#if match.rounds.length > (pad.rules.isSeries ? 1 : 0)}<Chart {match} />{/if}
        <Rounds {pad} onedit={edit} />
        <Button href="#/pad/{pad.game}/history" icon="chart" variant="ghost">{t('pad-history')}</Button>
      </div>
    </div>
  </Page>
{/if}

{#if entry && EditorSheet}
  <EditorSheet
    {pad}
    at={entry.slot}
    draft={entry.draft}
    team={entry.team}
    onclose={closeEntry}
    onremove={remove}
  />
{:else if editedSetup}
  {const { setup, ids } = $derived(editedSetup)}
  <Sheet title={t('pad-settings')} onclose={() => (editedSetup = undefined)}>
    <SetupForm
      game={pad.game}
      initial={setup}
      submit={t('ui-save')}
      onsubmit={(changed) => {
        pad.changeSetup(changed, ids);
        editedSetup = undefined;
      }}
    />
  </Sheet>
{:else if sheet === 'invite'}
  <InviteSheet {pad} {sync} onclose={() => (sheet = undefined)} />
{:else if sheet === 'result'}
  <ResultSheet {match} onclose={() => (sheet = undefined)} />
{/if}

<style>
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
  }
  .now {
    gap: var(--space-2);
  }
  nav {
    display: flex;
  }
  @media (min-width: 700px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-5);
      align-items: start;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .columns {
      padding-top: var(--space-4);
    }
    .now {
      position: sticky;
      top: var(--space-4);
    }
  }
</style>
