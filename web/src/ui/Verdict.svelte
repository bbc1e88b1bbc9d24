<!-- @component The ruling; until there is one, what to do next. Its height is held, so that the cards stay put. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';
  import { network } from '../lib/network.svelte';
  import { t } from '../lib/words.svelte';

  interface Props {
    /** What is still to be tapped in. */
    prompt?: string;
    ruling?: { tone: 'yes' | 'no' | 'plain'; text: string };
    onclear?: () => void;
  }

  let { prompt, ruling, onclear }: Props = $props();

  const ICONS = { yes: 'check', no: 'warning', plain: 'scales' } as const;
  const shown = $derived(prompt ? undefined : ruling);
</script>

<div class={['verdict', shown?.tone ?? 'waiting']}>
  <Icon name={shown ? ICONS[shown.tone] : 'info'} size={22} />
  <p role="status" data-testid="verdict" data-tone={shown?.tone}>
    {prompt ?? shown?.text ?? t(network.online ? 'referee-thinking' : 'referee-offline')}
  </p>
  {#if onclear}<Button variant="ghost" icon="trash" label={t('referee-clear')} onclick={onclear} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--verdict-height, 68px);
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    border: 2px solid;
    border-radius: var(--radius);
    background: var(--surface);
  }
  p {
    flex: 1;
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.3;
  }
  p:last-child {
    padding-right: var(--space-2);
  }
  .yes {
    color: var(--good);
  }
  .no {
    color: var(--bad);
  }
  .waiting {
    border: 2px dashed var(--line);
    background: none;
    color: var(--muted);
  }
  .waiting p {
    font-weight: 500;
  }
  @media (min-width: 900px) {
    div {
      min-height: 84px;
      padding-inline: var(--space-5) var(--space-3);
    }
    p {
      font-size: var(--text-l);
    }
  }
</style>
