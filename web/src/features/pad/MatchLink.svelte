<script lang="ts">
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import { t } from '../../lib/words.svelte';
  import { playersLine, scoreLine } from '../../lib/pad/describe';
  import { padPath, type ListedPad } from '../../lib/pad/saved';

  let { pad }: { pad: ListedPad } = $props();
</script>

<ResumeLink
  href="#{padPath(pad.saved)}"
  icon="score"
  title={t('pad-continue', { game: t(`ui-${pad.match.game}`) })}
  detail="{scoreLine(pad.match)} — {playersLine(pad.match)}"
/>
