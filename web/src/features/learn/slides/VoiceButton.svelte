<!-- @component Turns reading aloud on and off, where the phone has a voice, and reads `text` while it is on. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { speak, voice } from './voice.svelte';

  let { text, on = $bindable() }: { text: string; on: boolean } = $props();

  const spoken = $derived(on ? text : '');
  $effect(() => (spoken ? speak(spoken) : undefined));
</script>

{#if voice()}
  <Button
    variant="ghost"
    icon={on ? 'sound' : 'mute'}
    label={t('guide-read-aloud')}
    aria-pressed={on}
    data-testid="read-aloud"
    onclick={() => (on = !on)}
  />
{/if}
