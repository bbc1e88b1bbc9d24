<!-- @component The way into the reader's next deal. -->
<script lang="ts">
  import { address } from '../../lib/router.svelte';
  import type { SetInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import NameForm from './NameForm.svelte';
  import { dealOpener } from './opening';
  import { rowsOf } from './words';

  let { set, deal }: { set: SetInfo; deal: number } = $props();

  const play = dealOpener();
  const own = $derived(rowsOf(set).filter(({ mine, original }) => mine && !original));
  const begun = $derived(own.some(({ cells }) => cells[deal - 1]));
  /** A club's page says who is playing. */
  const [member, offered] = $derived(['member', 'name'].map((name) => address.query(name) ?? undefined));
</script>

{#if own.length}
  <Button variant="primary" size="large" icon="play" data-testid="start" onclick={() => play(set.id)}>
    {t(begun ? 'sets-continue' : 'sets-play', { deal, deals: set.deals })}
  </Button>
{:else}
  <p>{t(set.knows_cards ? 'sets-cards-known' : 'sets-about')}</p>
  <NameForm
    {offered}
    optional={set.kind === 'daily'}
    action={t(set.knows_cards ? 'sets-play-too' : 'sets-start')}
    onname={(name) => play(set.id, { name, member })}
  />
{/if}
