<!-- @component Figures as large as their box allows. -->
<script lang="ts">
  import type { DrawnFigure } from '../../../lib/wire';
  import { lang } from '../../../lib/words.svelte';
  import Figures from '../figures/Figures.svelte';
  import { fitCards } from './fit';

  let { game, figures, asking }: { game: string; figures: DrawnFigure[]; asking?: boolean } = $props();

  function fit(box: HTMLElement) {
    void [figures, asking, lang()];
    return fitCards(box);
  }
</script>

<div class="box" {@attach fit}><div><Figures {game} {figures} {asking} /></div></div>

<style>
  .box {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
    height: 100%;
  }
  .box > div {
    padding-block: var(--space-1);
  }
</style>
