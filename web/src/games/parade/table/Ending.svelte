<!-- @component The end of a game: who won, and the result that opens over the table. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Confetti from '../../../ui/table/Confetti.svelte';
  import type { Player } from '../../../lib/table/driver';
  import { cue } from '../../../lib/table/sound';
  import type { ParadeView } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import { verdict } from './notice';
  import Result from './Result.svelte';

  interface Props {
    view: ParadeView;
    players: Player[];
    opensItself: boolean;
    finale?: Snippet;
  }

  let { view, players, opensItself, finale }: Props = $props();

  let open = $state(false);
  const won = $derived(view.seat !== null && view.winners.includes(view.seat));

  onMount(() => {
    open = opensItself;
    if (won && opensItself) cue('win');
  });
</script>

<div class="ending">
  <span class="trophy"><Icon name="trophy" size={36} /></span>
  <h2>{verdict(view, players)}</h2>
  <p class="muted">{t('parade-points', { points: view.score.totals[view.winners[0]] })}</p>
  <Button variant="primary" data-testid="show-result" onclick={() => (open = true)}>
    {t('table-show-result')}
  </Button>
</div>

{#if open}
  <Sheet title={verdict(view, players)} onclose={() => (open = false)} footer={finale}>
    <Result {view} {players} />
    {#if won}<Confetti />{/if}
  </Sheet>
{/if}

<style>
  .ending {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    height: 100%;
    text-align: center;
  }
  .trophy {
    display: grid;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 40px rgb(244 189 79 / 0.45);
  }
  h2 {
    font-size: clamp(1.125rem, 4cqh, 2rem);
  }
</style>
