<!-- @component One choice out of a few, side by side. -->
<script lang="ts" generics="T">
  interface Props {
    value: T;
    options: { value: T; label: string }[];
    /** What is being chosen, for a screen reader. */
    label: string;
    onchange?: (value: T) => void;
  }

  let { value = $bindable(), options, label, onchange }: Props = $props();

  function choose(next: T) {
    value = next;
    onchange?.(next);
  }
</script>

<div class="segments" role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button type="button" aria-pressed={option.value === value} onclick={() => choose(option.value)}>
      {option.label}
    </button>
  {/each}
</div>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--surface-2);
  }
  button {
    flex: 1 0 var(--target);
    min-width: min-content;
    min-height: var(--target);
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.2;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -3px 0 var(--accent-edge);
  }
</style>
