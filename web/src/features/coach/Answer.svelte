<!-- @component What a bot says of one of its moves. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import Icon from '../../ui/Icon.svelte';
  import type { Comparison, Scene as SceneData } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Move from './Move.svelte';
  import { inFull } from './phrases';
  import { patiently } from './requests';
  import Scene from './Scene.svelte';

  interface Props {
    path: string;
    scene: SceneData;
    game: string;
    names: string[];
    seat: number;
  }

  let { path, scene, game, names, seat }: Props = $props();

  const answer = $derived(patiently<Comparison>(path));
</script>

<div class="answer" role="status">
  <Scene {scene} {game} {names} />
  {#await answer}
    <p class="muted">{t('coach-hint-thinking')}</p>
  {:then { move, other, lead, reason }}
    {const isBehind = $derived((lead ?? 0) < 0)}
    <p data-testid="answer">
      <b><Icon name="bot" size={16} />{names[seat]}</b>
      {#if isBehind}{t(move.mark === 'mistake' ? 'coach-ask-regret' : 'coach-ask-regret-worse')}{/if}
      {inFull(reason, names)}
    </p>
    {#if other}
      <Move
        label={t(isBehind ? 'coach-other-mistake' : 'coach-other-good')}
        move={other.move}
        {names}
        tone={isBehind ? 'good' : undefined}
      />
    {/if}
  {:catch error}
    <p>{explain(error)}</p>
  {/await}
</div>

<style>
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0 10px 10px;
  }
  p {
    padding: var(--space-2) var(--space-3);
    border-radius: 4px var(--radius) var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
  }
  b {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--us);
    font-size: var(--text-xs);
  }
</style>
