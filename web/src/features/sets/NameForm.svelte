<!-- @component Asks for the name that a set's table will show, and goes on with it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playerName } from '../../lib/identity';
  import { Once } from '../../lib/once.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    /** Without it, the name that this browser last gave. */
    offered?: string;
    optional?: boolean;
    action: string;
    onname: (name: string) => Promise<void>;
  }

  let { offered, optional = false, action, onname }: Props = $props();

  const LONGEST = 20;
  const once = new Once();
  let name = $state(untrack(() => [...(offered ?? playerName.value)].slice(0, LONGEST).join('')));

  function submit(event: Event) {
    event.preventDefault();
    playerName.value = name.trim();
    once.run(() => onname(name.trim()));
  }
</script>

<form class="stack" onsubmit={submit}>
  <label>
    {t(optional ? 'sets-name-optional' : 'sets-name')}
    <input
      bind:value={name}
      maxlength={LONGEST}
      required={!optional}
      autocomplete="nickname"
      data-testid="name"
    />
  </label>
  <Button
    type="submit"
    variant="primary"
    size="large"
    icon="play"
    aria-busy={once.running}
    data-testid="start"
  >
    {action}
  </Button>
</form>

<style>
  label {
    display: grid;
    gap: 2px;
    font-size: var(--text-s);
    font-weight: 700;
  }
  input {
    font-weight: 400;
  }
</style>
