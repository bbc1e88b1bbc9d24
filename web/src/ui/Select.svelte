<!-- @component One choice out of many, with its name beside it. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    /** The name is only for a screen reader. */
    bare?: boolean;
    id: string;
    value: T;
    options: { value: T; label: string }[];
    onchange: (value: T) => void;
  }

  let { label, bare = false, id, value, options, onchange }: Props = $props();
</script>

<label>
  <span class={{ 'sr-only': bare }}>{label}</span>
  <select bind:value={() => value, onchange} data-testid={id}>
    {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    font-weight: 600;
  }
  label select {
    flex: none;
    width: 10rem;
  }
  .sr-only + select {
    width: 100%;
    padding-inline: var(--space-2) 0;
  }
</style>
