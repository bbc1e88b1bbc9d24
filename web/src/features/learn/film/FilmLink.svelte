<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { filmPath } from '../paths';
  import { wakeVoice } from '../slides/voice.svelte';

  let { game }: { game: string } = $props();
</script>

<Button size="large" icon="play" data-testid="to-film" href="#{filmPath(game)}" onclick={wakeVoice}>
  {t(`film-watch-${game}`)}
</Button>
