<!-- @component The seats around the table, in the order of play. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gameSpec } from '../../games';
  import { teamLetter } from '../../lib/declaration';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import type { SeatInfo } from '../../lib/wire';
  import { botKind } from '../../lib/table/names';
  import { t } from '../../lib/words.svelte';
  import GameCards from '../../ui/GameCards.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Avatar from '../../ui/table/Avatar.svelte';

  interface Props {
    live: LiveTable;
    /** Whether a tap on this seat can do anything. */
    offers: (seat: number) => boolean;
    ontap: (seat: number) => void;
    /** Shown on the table, among the seats. */
    children: Snippet;
  }

  let { live, offers, ontap, children }: Props = $props();

  const { game, seats, host } = $derived(live.table);
  const { teams, turns, cards } = $derived(gameSpec(game));

  /** From -1 to 1 each way. The seats at the sides are pushed out to the edge, where their names have room. */
  function place(seat: number) {
    const angle = ((turns === 'clockwise' ? -2 : 2) * Math.PI * seat) / seats.length;
    return { x: Math.max(-1, Math.min(1, 1.15 * Math.sin(angle))), y: Math.cos(angle) };
  }

  function remark(info: SeatInfo, seat: number): string {
    if (info.kind === 'empty') return info.name && t('lobby-not-here');
    if (info.kind === 'bot') return botKind(info);
    const all = [
      seat === live.seat && t('table-you'),
      seat === host && t('table-host'),
      !info.online && t('table-offline'),
    ];
    return all.filter(Boolean).join(' · ');
  }
</script>

<div class="room felt" style:--seats={seats.length}>
  <div class="top"><GameCards {cards} /></div>
  <ol aria-label={t('lobby-seats', { players: seats.length })}>
    {#each seats as info, seat (seat)}
      {const { x, y } = $derived(place(seat))}
      {const { name, bot, face, says } = $derived(live.players[seat])}
      <li style:--x={x} style:--y={y} style:--team={teams ? `var(--${seat % teams ? 'them' : 'us'})` : null}>
        <button
          class={{ mine: seat === live.seat }}
          disabled={!offers(seat)}
          data-testid="seat-{seat}"
          data-kind={info.kind}
          onclick={() => ontap(seat)}
        >
          <span class="disc">
            {#if info.kind === 'empty'}
              <span class="free"><Icon name="plus" /></span>
            {:else}
              {#key info.kind + name}
                <span class="arrives">
                  <Avatar
                    player={{ name, bot, face, says }}
                    active={seat === live.seat}
                    colour="var(--team, var(--card))"
                    speaks={x > 0 ? 'left' : 'right'}
                  />
                </span>
              {/key}
            {/if}
            {#if seat === host}<span class="crown"><Icon name="crown" size={12} /></span>{/if}
            {#if teams}
              <span class="team" aria-hidden="true">{teamLetter(seat % teams)}</span>
              <span class="sr-only">{t('lobby-team', { team: teamLetter(seat % teams) })}</span>
            {/if}
          </span>
          <b>{info.kind === 'empty' && !info.name ? t('lobby-free-seat') : name}</b>
          <small class="muted">{remark(info, seat)}</small>
        </button>
      </li>
    {/each}
  </ol>
  {@render children()}
</div>

<style>
  .room {
    --avatar: 44px;
    --seat-w: 96px;
    --seat-h: 84px;
    --card-w: 38px;
    position: relative;
    height: max(268px, var(--seats) * 53px);
    border-radius: var(--radius-l);
  }
  .top {
    position: absolute;
    inset: calc(var(--avatar) / 2 + 10px) calc(var(--seat-w) / 2)
      calc(var(--seat-h) - var(--avatar) / 2 + 2px);
    display: grid;
    place-items: center;
    padding-top: var(--space-5);
    border-radius: 50%;
    background: rgb(255 255 255 / 0.06);
    box-shadow: inset 0 0 0 2px rgb(244 189 79 / 0.18);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: absolute;
    top: calc(10px + (1 + var(--y)) * (100% - var(--seat-h) - 12px) / 2);
    left: calc(4px + (1 + var(--x)) * (100% - var(--seat-w) - 8px) / 2);
    transition:
      top var(--travel) var(--ease),
      left var(--travel) var(--ease);
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--seat-w);
    height: var(--seat-h);
    border-radius: var(--radius);
    line-height: 1.2;
  }
  button:disabled {
    cursor: default;
  }
  b,
  small {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    margin-top: 5px;
    font-size: var(--text-s);
  }
  small {
    font-size: var(--text-xs);
  }
  .disc {
    position: relative;
    display: flex;
  }
  .arrives {
    display: flex;
    animation: arrive var(--travel) var(--ease);
  }
  .free {
    display: grid;
    place-items: center;
    width: var(--avatar);
    height: var(--avatar);
    border: 2px dashed var(--team, var(--muted));
    border-radius: 50%;
    background: var(--felt-dark);
    color: var(--team, var(--muted));
  }
  [data-kind='empty'] b {
    color: var(--muted);
    font-weight: 500;
  }
  .crown,
  .team {
    position: absolute;
    display: grid;
    place-items: center;
    width: 19px;
    height: 19px;
    border-radius: 50%;
    color: var(--on-accent);
    box-shadow: 0 0 0 2px var(--felt-dark);
  }
  .crown {
    top: -5px;
    left: -8px;
    background: var(--accent);
  }
  .team {
    right: -8px;
    bottom: -1px;
    background: var(--team);
    font-size: 11px;
    font-weight: 800;
    line-height: 1;
  }
  @media (min-width: 800px) {
    .room {
      --avatar: 64px;
      --seat-w: 160px;
      --seat-h: 116px;
      --card-w: 72px;
      height: 440px;
    }
    b {
      font-size: var(--text-m);
    }
    small {
      font-size: var(--text-s);
    }
  }
  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }
</style>
