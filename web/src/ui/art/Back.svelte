<!-- @component The back of a card: a window lattice around a rosette. -->
<script lang="ts">
  import Rosette from './Rosette.svelte';

  let { colour }: { colour: string } = $props();
</script>

<rect x="6" y="6" width="88" height="128" rx="6" fill={colour} />
<g fill="none" stroke="var(--accent)" stroke-width="1.6">
  <path d="M22 13h56v9h9v96h-9v9H22v-9h-9V22h9z" />
  <path d="M50 22l32 48-32 48-32-48zM13 46l21-33M87 46L66 13M13 94l21 33M87 94l-21 33" opacity="0.45" />
</g>
<g fill="var(--accent)" transform="translate(50 70)">
  <Rosette />
</g>
