<!-- @component What a backup holds, or what came of restoring it, part by part. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Note } from '../../lib/backup';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { explainFailure, type Line } from './backup';

  let { lines, restored = false }: { lines: Line[]; restored?: boolean } = $props();

  const decided = new SvelteSet<Note>();

  function figure({ part, found, added, failed, notes }: Line): string {
    if (failed && !found) return t('backup-left-out');
    if (restored && !added && !notes.some((note) => decided.has(note))) return t('backup-known');
    // A number of settings would tell nobody anything.
    if (part === 'settings') return t(restored ? 'backup-added-some' : 'backup-included');
    return restored ? t('backup-added', { added }) : String(found);
  }

  function decide(note: Note) {
    try {
      const undo = note.instead?.act();
      decided.add(note);
      const run = () => decided.delete(note) && undo?.();
      toast(t('backup-restored'), { action: { label: t('ui-undo'), run } });
    } catch (error) {
      toast(explainFailure(error), { tone: 'bad' });
    }
  }
</script>

<ul>
  {#each lines as line (line.part)}
    <li class={{ failed: line.failed }} data-part={line.part}>
      <span>{t(`backup-part-${line.part}`)}</span>
      <b>{figure(line)}</b>
      {#each line.notes.filter((note) => !decided.has(note)) as note (note)}
        <p>{note.text()}</p>
        {#if note.instead}<div><Button onclick={() => decide(note)}>{note.instead.label()}</Button></div>{/if}
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-3);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  p,
  div {
    grid-column: span 2;
    color: var(--muted);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .failed :is(b, p) {
    color: var(--bad);
  }
</style>
