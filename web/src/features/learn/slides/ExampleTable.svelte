<!-- @component An example on the game's own table, after a number of its moves. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { LessonFrame } from '../../../lib/content';
  import type { TablePart } from '../../../lib/game';
  import type { Driver } from '../../../lib/table/driver';
  import type { Example } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';

  let { table, example, moves }: { table: TablePart; example: Example; moves: number } = $props();

  const frame = $derived(example.frames[Math.min(moves, example.frames.length - 1)] as LessonFrame);
  const seats = $derived(frame.view.counts.length);
  const players = $derived(
    Array.from({ length: seats }, (_, seat) => ({ name: t('learn-player', { seat }) })),
  );

  /** The heights at which a table looks right. In a lower or higher box it is drawn at one of them, and scaled. */
  const HEIGHT = { least: 330, withLongHand: 430, most: 700 };
  const LONG_HAND = 8;
  /** On a phone's side a table is laid out for this width or more. */
  const SIDEWAYS_WIDTH = 620;
  const isSideways = new MediaQuery('(orientation: landscape) and (max-height: 599px)');
  let height = $state(0);
  let width = $state(0);
  const scale = $derived.by(() => {
    const { hand } = (example.frames[0] as LessonFrame).view;
    const least = hand.length < LONG_HAND ? HEIGHT.least : HEIGHT.withLongHand;
    if (!height || !width) return 1;
    const byHeight = height / Math.max(least, Math.min(HEIGHT.most, height));
    return isSideways.current ? Math.min(byHeight, width / SIDEWAYS_WIDTH) : byHeight;
  });

  const driver: Driver = {
    isExample: true,
    get frame() {
      return frame;
    },
    get players() {
      return players;
    },
    get untaught() {
      return example.untaught;
    },
    act: async () => null,
  };
</script>

<div
  class="box"
  bind:clientHeight={height}
  bind:clientWidth={width}
  data-testid="example"
  data-moves-left={example.frames.length - 1 - example.frames.indexOf(frame)}
>
  <div class="scaled" style:--scale={scale}>
    <table.Screen {driver} pointed={{ cards: example.pointed }} showResults={false} />
  </div>
</div>

<style>
  .box {
    position: relative;
    height: 100%;
    overflow: hidden;
  }
  .scaled {
    position: absolute;
    width: calc(100% / var(--scale));
    height: calc(100% / var(--scale));
    transform: scale(var(--scale));
    transform-origin: 0 0;
  }
</style>
