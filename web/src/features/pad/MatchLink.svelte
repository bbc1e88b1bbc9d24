<script lang="ts">
  import { playersLine, scoreLine } from '../../lib/pad/describe';
  import { padPath } from '../../lib/pad/saved';
  import { t } from '../../lib/words.svelte';
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import type { ListedPad } from './pads';

  let { pad }: { pad: ListedPad } = $props();
</script>

<ResumeLink
  href="#{padPath(pad.saved)}"
  icon="score"
  title={t('pad-continue', { game: t(`ui-${pad.match.rules.game}`) })}
  detail="{scoreLine(pad.match)} — {playersLine(pad.match)}"
/>
