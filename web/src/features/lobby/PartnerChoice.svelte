<!-- @component What a player asks of a bot on their team, folded away. This browser remembers it. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Choice from './Choice.svelte';
  import { rememberedPartner, type PartnerStyle } from './partner';

  let { style, onchange }: { style: PartnerStyle; onchange: (style: PartnerStyle) => void } = $props();

  const { conventions, calls } = $derived(style);

  function change(part: Partial<PartnerStyle>) {
    onchange((rememberedPartner().value = { conventions, calls, ...part }));
  }
</script>

<Fold
  label={t('ui-partner')}
  detail={t('ui-partner-summary', { conventions: conventions ? 'on' : 'off', calls })}
  id="partner"
>
  <Switch
    label={t('ui-partner-conventions')}
    detail={t('ui-partner-conventions-detail')}
    checked={conventions}
    onchange={(on) => change({ conventions: on })}
  />
  <Choice
    label={t('ui-partner-calls')}
    values={['careful', 'usual', 'bold'] as const}
    name={(each) => t(`ui-partner-calls-${each}`)}
    value={calls}
    onchange={(next) => change({ calls: next })}
  />
</Fold>
