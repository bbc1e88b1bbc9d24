<!-- @component Sets up a table: for friends, who then gather in its lobby, or against bots at once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { expectEngine } from '../../lib/engine/routing';
  import { playerName } from '../../lib/identity';
  import { hasServer } from '../../lib/network.svelte';
  import { Once } from '../../lib/once.svelte';
  import { TABLE_OPTION_WORDS } from '../../lib/option-words';
  import { tableOpener } from '../../lib/table/opening';
  import { rememberedPace } from '../../lib/table/pace';
  import { toast } from '../../lib/toast.svelte';
  import type { NewTable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { houseOptions, HouseRules } from '../house';
  import BottomBar from './BottomBar.svelte';
  import LevelChoice from './LevelChoice.svelte';
  import { rememberedLevel } from './levels';
  import NameField from './NameField.svelte';
  import { unreadOption, usualSetup } from './setup';
  import SetupFields from './SetupFields.svelte';

  let { game }: { game: string } = $props();

  const level = untrack(() => rememberedLevel(gameSpec(game)));
  let company = $state<'friends' | 'bots'>(hasServer ? 'friends' : 'bots');
  const usual = untrack(() => usualSetup(game, houseOptions(game)));
  let setup = $state({ ...usual, settings: { ...usual.settings, pace: rememberedPace.value } });
  const opening = new Once();
  const alone = $derived(company === 'bots');
  const openTable = tableOpener();

  $effect(() => {
    if (alone) expectEngine('next');
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    opening.run(open);
  }

  async function open() {
    const unread = unreadOption(game, setup);
    if (unread) return toast(TABLE_OPTION_WORDS.range(unread), { tone: 'bad' });
    rememberedPace.value = setup.settings.pace;
    const body: NewTable = {
      game,
      ...setup,
      settings: alone ? { ...setup.settings, turn_seconds: 0 } : setup.settings,
      name: playerName.value,
      bots: alone ? level.value : null,
    };
    await openTable('/tables', body, { replace: true });
  }
</script>

<Page title={t('lobby-new', { game: t(`ui-${game}`) })}>
  <form onsubmit={submit}>
    {#if hasServer}
      <div class="company" role="group" aria-label={t('lobby-company')}>
        {#each ['friends', 'bots'] as const as each (each)}
          <button
            type="button"
            class={['panel', { felt: company === each }]}
            aria-pressed={company === each}
            data-testid="with-{each}"
            onclick={() => (company = each)}
          >
            <Icon name={each === 'bots' ? 'bot' : 'people'} size={28} />
            <b>{t(`lobby-with-${each}`)}</b>
            <small class="muted">{t(`lobby-with-${each}-detail`)}</small>
          </button>
        {/each}
      </div>
    {/if}
    <HouseRules {game} />
    <div class="panel fields">
      <NameField bind:value={playerName.value} />
      {#if alone}<LevelChoice {game} bind:value={level.value} />{/if}
      <SetupFields {game} {alone} bind:setup />
    </div>
    <BottomBar>
      <Button
        type="submit"
        variant="primary"
        size="large"
        disabled={opening.running}
        data-testid="open-table"
      >
        {t(alone ? 'lobby-start' : 'lobby-open')}
      </Button>
    </BottomBar>
  </form>
</Page>

<style>
  form,
  .fields {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
  }
  form {
    flex: 1;
  }
  .fields {
    padding-bottom: var(--space-1);
  }
  .company {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  .company button {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: var(--space-3) var(--space-2);
    line-height: 1.3;
  }
  .company .felt {
    border-color: var(--accent);
    background: var(--felt);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .felt :global(svg) {
    color: var(--accent);
  }
</style>
