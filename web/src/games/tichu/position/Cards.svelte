<!-- @component The hand and the play to beat, with what these cards leave open. -->
<script lang="ts">
  import type { PositionProps } from '../../../lib/position';
  import { t } from '../../../lib/words.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Select from '../../../ui/Select.svelte';
  import { phoenixChoices, shortName } from '../referee/dispute';
  import { bare, cardsAt, earlyPhase, OTHERS, seatName, withTop, type TichuAsked } from './asked';
  import Place from './Place.svelte';

  let { asked, onchange, onfill }: PositionProps<TichuAsked> = $props();

  const early = $derived(earlyPhase(asked));
  const phase = $derived(asked.phase ?? early ?? 'play');
  const top = $derived(cardsAt(asked, 'trick'));
  const plain = $derived(top.map(bare));
  /** After one's own Dragon, what is left to decide is who gets the trick. */
  const players = $derived(top.join() === 'dragon' ? [...OTHERS, 0] : OTHERS);

  const isAlone = $derived(top.length === 1);
  const under = $derived(asked.trick?.slice(0, -1) ?? []);
  const choices = $derived(isAlone && under.length > 1 ? [] : phoenixChoices(plain));
  const reading = $derived(isAlone ? (under[0] ?? 'led') : (top.join(' ').match(/=(.)/)?.[1] ?? choices[1]));

  function read(choice: string) {
    if (isAlone) return onchange({ trick: choice === 'led' ? plain : [choice, ...plain] });
    onchange({
      trick: withTop(
        asked,
        plain.map((card) => (card === 'phoenix' ? `phoenix=${choice}` : card)),
      ),
    });
  }
</script>

<Place {asked} place="hand" {onfill} />
{#if early}
  <Segments
    label={t('position-phase')}
    value={phase}
    options={[early, 'play'].map((value) => ({ value, label: t(`position-phase-${value}`) }))}
    onchange={(chosen) => onchange({ phase: chosen === 'play' ? chosen : undefined })}
  />
{/if}
{#if phase === 'play' || !early}
  <Place {asked} place="trick" {onfill} />
  {#if top.length}
    <Select
      id="by"
      label={t('position-by')}
      value={asked.by}
      options={[
        { value: undefined, label: t('position-unsaid') },
        ...players.map((value) => ({ value, label: seatName(value) })),
      ]}
      onchange={(by) => onchange({ by })}
    />
  {/if}
  {#if choices.includes(reading)}
    <Select
      id="phoenix"
      label={t(`referee-phoenix-${isAlone ? 'alone' : 'joined'}`)}
      value={reading}
      options={choices.map((value) => ({
        value,
        label: value === 'led' ? t('referee-phoenix-led') : shortName(value),
      }))}
      onchange={read}
    />
  {/if}
{/if}
