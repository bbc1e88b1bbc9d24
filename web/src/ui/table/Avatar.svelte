<!-- @component A player's disc, with their away mark and what they just said. `--avatar` sets its size. -->
<script lang="ts">
  import BotFace from '../art/BotFace.svelte';
  import Icon from '../Icon.svelte';
  import { t } from '../../lib/words.svelte';
  import type { Player } from '../../lib/table/driver';

  interface Props {
    player: Player;
    /** The table is waiting for this player. */
    active?: boolean;
    /** Any CSS colour that is light enough to carry dark text. */
    colour?: string;
    /** The side towards which a phrase opens. */
    speaks?: 'left' | 'right' | 'below';
  }

  let { player, active = false, colour = 'var(--card)', speaks = 'right' }: Props = $props();
</script>

<span class={['avatar', { active, absent: player.away || player.covered }]} style:--colour={colour}>
  {#if player.face}
    <span class="face"><BotFace number={player.face} /></span>
  {:else if player.bot || player.covered}
    <Icon name="bot" />
  {:else if player.unnamed}
    <Icon name="person" />
  {:else}
    <span aria-hidden="true">{[...player.name][0]?.toUpperCase()}</span>
  {/if}
  {#if player.covered || player.away}
    <span class="mark" data-testid={player.covered ? 'covered' : 'away'}>
      {t(player.covered ? 'table-covered' : 'table-away')}
    </span>
  {/if}
  {#if player.says}<span class={['says', speaks]} data-testid="phrase">{player.says}</span>{/if}
</span>

<style>
  .avatar {
    --size: var(--avatar, 36px);
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: var(--colour);
    color: var(--card-ink);
    font-size: calc(var(--size) * 0.46);
    font-weight: 800;
    line-height: 1;
    transition: box-shadow var(--quick);
  }
  .avatar > :global(svg) {
    width: 62%;
    height: 62%;
  }
  .face {
    position: absolute;
    inset: 0;
  }
  .absent {
    background: var(--card-edge);
  }
  .active {
    box-shadow:
      0 0 0 2px var(--felt-dark),
      0 0 0 5px var(--accent),
      0 0 16px 5px rgb(244 189 79 / 0.55);
  }
  .mark {
    position: absolute;
    bottom: -4px;
    left: 50%;
    padding: 2px 4px;
    border-radius: 6px;
    background: var(--card-ink);
    color: var(--card);
    font-size: 10px;
    white-space: nowrap;
    translate: -50% 0;
  }
  .says {
    position: absolute;
    top: 0;
    z-index: 15;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--card-shadow);
    font-size: var(--text-s);
    white-space: nowrap;
    pointer-events: none;
  }
  .right {
    left: calc(100% + 6px);
    border-bottom-left-radius: 3px;
  }
  .below {
    top: calc(100% + 6px);
    left: calc(50% + 14px);
    translate: -50% 0;
  }
  .left {
    right: calc(100% + 6px);
    border-bottom-right-radius: 3px;
  }
</style>
