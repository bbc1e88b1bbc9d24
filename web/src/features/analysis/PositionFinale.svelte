<!-- @component What comes after a position that was played out. -->
<script lang="ts">
  import { positionPath, type Asked } from '../../lib/position';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import ButtonRow from '../../ui/ButtonRow.svelte';
  import { playerOut } from './play-out';

  let { table, game, asked }: { table: string; game: string; asked: Asked } = $props();

  const playOut = playerOut();
</script>

<ButtonRow>
  <Button icon="chart" href="#/review/{table}?seat=0" data-testid="review">{t('coach-review')}</Button>
  <Button data-testid="play-out" onclick={() => playOut(game, asked)}>{t('table-position-again')}</Button>
  <Button variant="primary" href="#{positionPath(game, asked)}" data-testid="position">
    {t('table-position-back')}
  </Button>
</ButtonRow>
