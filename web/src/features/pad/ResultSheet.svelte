<!-- @component The match as a picture, as text and as files. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { share } from '../../lib/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { t } from '../../lib/words.svelte';
  import { resultText } from '../../lib/pad/describe';
  import ExportButtons from './ExportButtons.svelte';
  import { exportMatches, fileName } from './files/transfer';
  import type { Match } from '../../lib/pad/match';
  import { drawResult } from './picture';

  let { match, onclose }: { match: Match; onclose: () => void } = $props();

  // Both are made ahead, since a phone opens its share sheet only straight after a tap.
  let source = $state<string>();
  let file = $state.raw<File>();

  function draw(canvas: HTMLCanvasElement) {
    drawResult(canvas, match);
    source = canvas.toDataURL();
    canvas.toBlob((png) => png && (file = new File([png], fileName(match, 'png'), { type: png.type })));
  }
</script>

<Sheet title={t('pad-result-title')} {onclose}>
  <canvas class="felt" hidden {@attach draw}></canvas>
  <!-- An image, unlike a canvas, can be saved by a long press in browsers that allow no download. -->
  <img src={source} alt={resultText(match)} />
  <div class="row">
    <Button
      variant="primary"
      icon="share"
      wide
      disabled={!file}
      onclick={() => file && share({ files: [file] })}
    >
      {t('pad-as-picture')}
    </Button>
    <Button icon="copy" wide onclick={() => share({ text: resultText(match) })}>{t('pad-as-text')}</Button>
  </div>
  <ExportButtons hasQuestion={Boolean(match.question)} onexport={(kind) => exportMatches([match], kind)} />
</Sheet>

<style>
  img {
    align-self: center;
    max-width: 100%;
    max-height: 55dvh;
    border-radius: var(--radius);
  }
</style>
