<script lang="ts">
  import Icon from '../Icon.svelte';
  import Confetti from './Confetti.svelte';
  import type { Splash } from './notice';

  let { title, detail, icon, tone = 'accent', isOutcome }: Splash = $props();
</script>

{#if isOutcome && tone === 'accent'}<Confetti />{/if}
<div class={['splash', tone]} aria-hidden="true" data-testid="splash">
  <strong>
    {#if icon}<Icon name={icon} size={34} />{/if}
    {title}
  </strong>
  {#if detail}<span>{detail}</span>{/if}
</div>

<style>
  .splash {
    position: absolute;
    inset: 4% 0 auto;
    z-index: 20;
    display: grid;
    justify-items: center;
    padding: var(--space-2) var(--space-4) var(--space-3);
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 8px 40px rgb(0 0 0 / 0.5);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
    animation: slam 380ms var(--ease);
  }
  .alarm {
    background: var(--alarm);
    color: var(--on-alarm);
  }
  .theirs {
    background: var(--card);
    color: var(--card-ink);
  }
  strong {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: clamp(1.75rem, 8vmin, 3.5rem);
    font-weight: 900;
    line-height: 1.25;
  }
  @keyframes slam {
    from {
      transform: scaleY(0.1);
    }
    55% {
      transform: scaleY(1.15);
    }
  }
</style>
