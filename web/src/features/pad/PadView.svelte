<!-- @component An open pad: the board, its tools, the rounds and the chart. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { halfDone } from '../../lib/half-done.svelte';
  import { hasServer } from '../../lib/network.svelte';
  import { PAD_OPTION_WORDS } from '../../lib/option-words';
  import type { Round } from '../../lib/pad/match';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Slot } from '../../lib/pad/reading';
  import { padPath, storageKey } from '../../lib/pad/saved';
  import { houseRulesOf } from '../../lib/pad/setup';
  import { address, go } from '../../lib/router.svelte';
  import { carryAlong } from '../../lib/share';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import RulesButton from '../../ui/RulesButton.svelte';
  import { askToKeepStorage } from '../../lib/keep-storage';
  import { BackupOffer } from '../backup';
  import Chart from './Chart.svelte';
  import Conflicts from './Conflicts.svelte';
  import PadLayout from './PadLayout.svelte';
  import PadTools from './PadTools.svelte';
  import Question from './Question.svelte';
  import { joinRematch, rematchOf } from './rematch';
  import Rounds from './Rounds.svelte';
  import { syncOf } from './sharing';

  let { pad }: { pad: Pad } = $props();

  const sync = syncOf(untrack(() => pad));

  let sheet = $state<'invite' | 'result' | 'settings' | undefined>(
    address.query('invite') === null ? undefined : 'invite',
  );
  /** The round in the editor, as it was on opening. */
  const opened = halfDone<{ slot: Slot; draft?: Round; team?: number } | undefined>('entry', () => undefined);
  const entry = $derived($state.snapshot(opened.value));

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

  const rematch = () => go(padPath(joinRematch(pad)), { replace: true });
  const hasRematch = $derived(pad.shared && rematchOf(pad) !== undefined);
  // Somebody who opens a match that has a rematch already has come to look at this one.
  const hadRematch = untrack(() => hasRematch);

  $effect(() => {
    if (!hasRematch || hadRematch || entry || sheet || question.length) return;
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
    <PadLayout>
      {#snippet score()}
        {#if hasRematch}<Button icon="again" onclick={rematch}>{t('pad-to-rematch')}</Button>{/if}
        {#if question.length}<Question {pad} />{/if}
        <Conflicts {pad} onedit={edit} />
        <Board
          {pad}
          onenter={(team, draft) => edit(next, draft, team)}
          onrematch={rematch}
          onplayon={() => (sheet = 'settings')}
        />
        {#if houseRules.length}
          <small class="muted" data-testid="pad-rules">
            {t('pad-house-rules')}: {houseRules.join(' · ')}
          </small>
        {/if}
      {/snippet}
      {#snippet tools()}<PadTools {pad} {sync} bind:sheet />{/snippet}
      {#snippet past()}
        {#if pad.standing.winners.length}<BackupOffer />{/if}
        <Latest {pad} />
        {#if match.rounds.length > (pad.rules.isSeries ? 1 : 0)}<Chart {match} />{/if}
        <Rounds {pad} onedit={edit} />
        <Button href="#/pad/{pad.game}/history" icon="chart" variant="ghost">{t('pad-history')}</Button>
      {/snippet}
    </PadLayout>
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
{/if}
