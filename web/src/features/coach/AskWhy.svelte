<!-- @component A bot's moves in a finished round. Each opens into the bot's reason for it. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import Segments from '../../ui/Segments.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import type { Decision } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Answer from './Answer.svelte';
  import Move from './Move.svelte';
  import { namesAt, spoken } from './phrases';
  import { patiently } from './requests';

  interface Props {
    live: LiveTable;
    round: number;
    /** The seats that can be asked. */
    bots: number[];
    onclose: () => void;
  }

  let { live, round, bots, onclose }: Props = $props();

  let seat = $derived(bots[0]);
  let asked = $state<number>();
  const names = $derived(namesAt(live));
  const path = $derived(`/tables/${live.table.id}/why/${round}/${seat}`);
  const moves = $derived(patiently<Decision[]>(path));
</script>

<Sheet title={t('coach-ask-partner', { name: names[seat] })} {onclose}>
  {#if bots.length > 1}
    <Segments
      label={t('coach-ask-who')}
      options={bots.map((value) => ({ value, label: names[value] }))}
      bind:value={seat}
    />
  {/if}
  {#await moves}
    <p role="status">{t('ui-loading')}</p>
  {:then decisions}
    <p class="muted">{t(decisions.length ? 'coach-ask-about' : 'coach-ask-nothing')}</p>
    <ol>
      {#each decisions as { seq, scene, played } (seq)}
        <li class={{ open: asked === seq }}>
          <button
            aria-expanded={asked === seq}
            data-testid="ask-move"
            onclick={() => (asked = asked === seq ? undefined : seq)}
          >
            <Move label={spoken(scene.caption, names)} move={played} {names} />
          </button>
          {#if asked === seq}<Answer path="{path}/{seq}" {scene} game={live.table.game} {names} {seat} />{/if}
        </li>
      {/each}
    </ol>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Sheet>

<style>
  p {
    font-size: var(--text-s);
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    border-radius: var(--radius);
    background: var(--bg);
  }
  .open {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  button {
    width: 100%;
    padding: 6px 10px;
    border-radius: inherit;
  }
</style>
