<script lang="ts">
  import ResumeLink from '../ui/ResumeLink.svelte';
  import { t } from '../ui/words.svelte';
  import { playersLine, scoreLine } from './describe';
  import { padPath, type ShelvedPad } from './shelf';

  let { pad }: { pad: ShelvedPad } = $props();
</script>

<ResumeLink
  href="#{padPath(pad.saved)}"
  icon="score"
  title={t('pad-continue', { game: t(`ui-${pad.match.game}`) })}
  detail="{scoreLine(pad.match)} — {playersLine(pad.match)}"
/>
