<!-- @component A short shower of paper over the nearest positioned box. -->
<script lang="ts">
  const COLOURS = ['var(--accent)', 'var(--card)', 'var(--us)', 'var(--them)'];
  const pieces = Array.from({ length: 32 }, (_, index) => ({
    colour: COLOURS[index % COLOURS.length],
    left: `${Math.random() * 100}%`,
    delay: `${Math.random() * 900}ms`,
    spin: `${Math.random() * 900 - 450}deg`,
  }));
</script>

<div aria-hidden="true">
  {#each pieces as { colour, left, delay, spin }, index (index)}
    <i style:background={colour} style:left style:animation-delay={delay} style:--spin={spin}></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -14px;
    width: 6px;
    height: 10px;
    animation: fall 1400ms ease-in;
  }
  @keyframes fall {
    to {
      transform: translateY(220px) rotate(var(--spin));
    }
  }
</style>
