<!-- @component The product's flower, centred on the origin with a radius of 22. -->
<script lang="ts">
  const PETALS = [0, 45, 90, 135, 180, 225, 270, 315];
</script>

{#each PETALS as angle (angle)}
  <path d="M0-6q-7-8 0-16 7 8 0 16" transform="rotate({angle})" />
{/each}
<circle r="3.5" />
