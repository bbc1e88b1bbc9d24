<!-- @component A player's call. Each tap moves on: none, Tichu, Grand Tichu, as far as the table allows. -->
<script lang="ts">
  import { Refused } from '../../../lib/refused';
  import type { Setup } from '../../../lib/pad/setup';
  import { toast } from '../../../lib/toast.svelte';
  import { refusalText, t } from '../../../lib/words.svelte';
  import { GRAND_STAKE, nextStake } from './scoring';

  interface Props {
    name: string;
    seat: number;
    /** Each seat's stake. */
    calls: number[];
    setup: Setup;
    /** Puts the call under the name instead of beside it. */
    narrow?: boolean;
    onchange: (stake: number) => void;
  }

  let { name, seat, calls, setup, narrow = false, onchange }: Props = $props();

  const stake = $derived(calls[seat]);
  const kind = $derived(stake === GRAND_STAKE ? 'grand' : stake ? 'tichu' : 'none');

  function moveOn() {
    const next = nextStake(calls, seat, setup);
    if (next instanceof Refused) toast(refusalText(next));
    else onchange(next);
  }
</script>

<button type="button" data-repeats class={[kind, { narrow }]} aria-pressed={stake > 0} onclick={moveOn}>
  <span class="name">{name}</span>
  <span class="call">{t(`pad-badge-${kind}`)}</span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    min-width: 0;
    min-height: var(--target);
    padding-inline: 10px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.2;
  }
  .name {
    max-width: 100%;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .call {
    flex: none;
    padding: 4px 7px;
    border: 1px dashed var(--line);
    border-radius: 99px;
    color: var(--muted);
    font-size: var(--text-xs);
  }
  .tichu,
  .grand {
    border-color: transparent;
    background: var(--card);
    color: var(--card-ink);
    box-shadow: 0 0 0 1px var(--card-edge);
  }
  .tichu .call,
  .grand .call {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 800;
  }
  .grand .call {
    background: var(--alarm);
    color: var(--on-alarm);
  }
  .narrow {
    flex-direction: column;
    justify-content: center;
    gap: 1px;
    padding: 2px var(--space-1);
    font-size: var(--text-s);
  }
  .narrow .call {
    padding-block: 1px;
  }
</style>
