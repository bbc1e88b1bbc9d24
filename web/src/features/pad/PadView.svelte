<!-- @component An open pad: the board, its tools, the rounds and the chart. -->
<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import { gameSpec } from '../../games';
  import { halfDone } from '../../lib/half-done.svelte';
  import { hasServer } from '../../lib/network.svelte';
  import { PAD_OPTION_WORDS } from '../../lib/option-words';
  import type { Round } from '../../lib/pad/match';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Slot } from '../../lib/pad/reading';
  import { padPath, storageKey } from '../../lib/pad/saved';
  import { houseRulesOf, type Setup } from '../../lib/pad/setup';
  import { address, go } from '../../lib/router.svelte';
  import { carryAlong } from '../../lib/share';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import RulesButton from '../../ui/RulesButton.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { askToKeepStorage } from '../../lib/keep-storage';
  import { BackupOffer } from '../backup';
  import Chart from './Chart.svelte';
  import Conflicts from './Conflicts.svelte';
  import InviteSheet from './InviteSheet.svelte';
  import { shareAgain } from './pads';
  import Question from './Question.svelte';
  import { joinRematch, rematchOf } from './rematch';
  import ResultSheet from './ResultSheet.svelte';
  import Rounds from './Rounds.svelte';
  import SetupForm from './SetupForm.svelte';
  import { syncOf } from './sharing';
  import Status from './Status.svelte';
  import Tool from './Tool.svelte';
  import UndoRedo from './UndoRedo.svelte';

  let { pad }: { pad: Pad } = $props();

  const sync = syncOf(untrack(() => pad));

  /** A feature's OnPad.svelte says what it has to do with this pad, as a club does with its table's. */
  const additions = Object.values(
    import.meta.glob<Component<{ pad: Pad }>>('../*/OnPad.svelte', { import: 'default' }),
  );

  let sheet = $state<'invite' | 'result' | undefined>(
    address.query('invite') === null ? undefined : 'invite',
  );
  /** The round in the editor, and the setup in its form, as they were on opening. */
  const opened = halfDone<{ slot: Slot; draft?: Round; team?: number } | undefined>('entry', () => undefined);
  const entry = $derived($state.snapshot(opened.value));
  let editedSetup = $state.raw<{ setup: Setup; ids: string[] }>();

  const { match, next, question } = $derived(pad.reading);
  const { Board, EditorSheet, EditorPage, Latest } = $derived(gameSpec(pad.game).padScreens.value);
  const houseRules = $derived(
    houseRulesOf(pad.rules, pad.setup).map((option) =>
      PAD_OPTION_WORDS.summary(option, pad.setup[option.name]),
    ),
  );
  // An editor that fills the screen has an address of its own, for the Back button and a reload.
  const editing = $derived(EditorPage && address.query('cards'));
  const isOnEditorPage = $derived(editing === 'new' || (editing === 'saved' && entry !== undefined));

  function edit(slot: Slot, draft?: Round, team?: number) {
    opened.value = { slot, draft, team };
    if (EditorPage) go(`${padPath(pad)}?cards=${slot.round ? 'saved' : 'new'}`);
  }

  function closeEntry() {
    if (isOnEditorPage) go(padPath(pad), { replace: true });
    else opened.clear();
  }

  function remove(slot: Slot) {
    const change = pad.remove(slot);
    closeEntry();
    const run = () => pad.undo(change) || toast(t('pad-cannot-undo'));
    toast(t(`pad-deleted-${pad.game}`), { action: { label: t('ui-undo'), run } });
  }

  function editSetup() {
    editedSetup = { setup: pad.setup, ids: pad.reading.setupIds };
  }

  function invite() {
    if (pad.saved.ended) return go(`${padPath(shareAgain(pad.saved))}?invite`, { replace: true });
    pad.share();
    sheet = 'invite';
  }

  function closeInvite() {
    sheet = undefined;
    go(padPath(pad), { replace: true });
  }

  const rematch = () => go(padPath(joinRematch(pad)), { replace: true });
  const hasRematch = $derived(pad.shared && rematchOf(pad) !== undefined);
  // Somebody who opens a match that has a rematch already has come to look at this one.
  const hadRematch = untrack(() => hasRematch);

  $effect(() => {
    if (!hasRematch || hadRematch || entry || editedSetup || sheet || question.length) return;
    untrack(() => {
      toast(t('pad-rematch-begun'));
      rematch();
    });
  });

  $effect(() => {
    if (match.rounds.length) void untrack(askToKeepStorage);
  });

  $effect(() => {
    if (EditorPage && !isOnEditorPage) opened.clear();
  });

  $effect(() => {
    void pad.edits;
    if (hasServer && pad.shared) untrack(() => sync.nudge());
  });

  async function sharedPath() {
    pad.share();
    await sync.deliver();
    return padPath(pad);
  }

  $effect(() => {
    if (hasServer && !pad.saved.ended) return carryAlong({ what: 'pad', path: sharedPath });
    return carryAlong({ path: async () => `/pad/${pad.game}` });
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
    {#snippet tools()}<RulesButton game={pad.game} />{/snippet}
    <div class="columns">
      <div class="column now">
        <div class="column score">
          {#if hasRematch}<Button icon="again" onclick={rematch}>{t('pad-to-rematch')}</Button>{/if}
          {#if question.length}<Question {pad} />{/if}
          <Conflicts {pad} onedit={edit} />
          <Board
            {pad}
            onenter={(team, draft) => edit(next, draft, team)}
            onrematch={rematch}
            onplayon={editSetup}
          />
          {#if houseRules.length}
            <small class="muted" data-testid="pad-rules">
              {t('pad-house-rules')}: {houseRules.join(' · ')}
            </small>
          {/if}
        </div>
        <div class="column tools">
          <UndoRedo {pad} />
          <nav aria-label={t('pad-tools')}>
            <Tool icon="scales" label={t('pad-referee')} href="#/referee/{pad.game}?pad={pad.id}" />
            {#if hasServer}
              <Tool icon="qr" label={t('pad-invite')} onclick={invite} />
            {/if}
            <Tool icon="share" label={t('pad-result')} onclick={() => (sheet = 'result')} />
            <Tool icon="edit" label={t('pad-settings')} onclick={editSetup} />
          </nav>
          <Status {pad} {sync} />
          {#each additions as load (load)}{#await load().catch(() => undefined) then Addition}<Addition
                {pad}
              />{/await}{/each}
        </div>
      </div>
      <div class="column past">
        {#if pad.standing.winners.length}<BackupOffer />{/if}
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
      isUnderWay={match.rounds.length > 0}
      onsubmit={(changed, taken) => {
        pad.changeSetup(changed, ids, taken);
        editedSetup = undefined;
      }}
    />
  </Sheet>
{:else if sheet === 'invite' && pad.shared}
  <InviteSheet {pad} {sync} onclose={closeInvite} />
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
  .now,
  .score,
  .tools {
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
  /* A phone on its side: the page stays put, and only a long list scrolls. */
  @media (min-width: 700px) and (max-height: 500px) {
    .columns {
      flex: 1 1 0;
      grid-template: 'score tools' auto 'score past' minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 3fr);
      gap: var(--space-1) var(--space-3);
      align-items: stretch;
      min-height: 0;
      margin-block: calc(-1 * var(--space-2)) calc(-1 * var(--space-4));
    }
    .now {
      display: contents;
    }
    .score,
    .past {
      position: relative;
      grid-area: score;
      grid-auto-rows: max-content;
      overflow-y: auto;
    }
    .past {
      grid-area: past;
    }
    .tools {
      grid-area: tools;
      gap: 0;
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
