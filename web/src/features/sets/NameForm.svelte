<!-- @component Asks for the name that a set's table will show, and goes on with it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LONGEST_NAME, playerName } from '../../lib/identity';
  import { Once } from '../../lib/once.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from './Field.svelte';

  interface Props {
    /** Without it, the name that this browser last gave. */
    offered?: string;
    optional?: boolean;
    action: string;
    onname: (name: string) => Promise<void>;
  }

  let { offered, optional = false, action, onname }: Props = $props();

  const once = new Once();
  let name = $state(untrack(() => [...(offered ?? playerName.value)].slice(0, LONGEST_NAME).join('')));

  function submit(event: Event) {
    event.preventDefault();
    playerName.value = name.trim();
    once.run(() => onname(name.trim()));
  }
</script>

<form class="stack" onsubmit={submit}>
  <Field label={t(optional ? 'sets-name-optional' : 'sets-name')}>
    <input
      bind:value={name}
      maxlength={LONGEST_NAME}
      required={!optional}
      autocomplete="nickname"
      data-testid="name"
    />
  </Field>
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
