<!-- @component Imports a file, and asks whatever the file leaves unclear. -->
<script lang="ts">
  import { explainRefused, playersLine, scoreLine } from '../../lib/pad/describe';
  import type { Match } from '../../lib/pad/match';
  import { attempt, Refused } from '../../lib/refused';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Reason from '../../ui/Reason.svelte';
  import Asking from '../../ui/Asking.svelte';
  import type { Found } from './files/format';
  import { readFile } from './files/read';
  import { importBeside, importInstead, importMatches, type Differing } from './files/transfer';
  import { namesIn } from './stats';

  let { onimport }: { onimport: (matches: Match[]) => void } = $props();

  const SHOWN = 5;

  let picker = $state<HTMLInputElement>();
  let refused = $state.raw<Refused>();
  /** The questions, in the order in which they are asked. */
  let readings = $state.raw<Found[]>([]);
  let partial = $state.raw<Found>();
  let differing = $state.raw<Differing[]>([]);

  function clear() {
    [refused, readings, partial, differing] = [undefined, [], undefined, []];
  }

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    clear();
    try {
      const found = await readFile(file);
      if (found.length > 1) readings = found;
      else offer(found[0]);
    } catch (error) {
      // Anything else is the browser's failure to open the file.
      refused = error instanceof Refused ? error : new Refused('pad_unopened_file');
    }
    input.value = '';
  }

  function offer(found: Found) {
    clear();
    if (found.leftOut.length) partial = found;
    else take(found.matches);
  }

  function take(matches: Match[]) {
    clear();
    const result = attempt(() => importMatches(matches));
    if (result instanceof Refused) return void (refused = result);
    const { added } = result;
    differing = result.differing;
    toast(
      t(added < matches.length ? 'pad-imported-some' : 'pad-imported', {
        added,
        known: matches.length - added,
      }),
    );
    onimport(matches);
  }

  function settle(how?: (differing: Differing[]) => void) {
    const result = attempt(() => how?.(differing));
    clear();
    if (result instanceof Refused) refused = result;
    onimport([]);
  }

  /** The names that the two readings of a file spell differently. */
  function spelling({ matches }: Found): string {
    const names = namesIn(matches).filter((name) => /\P{ASCII}/u.test(name));
    return names.slice(0, SHOWN).join(', ');
  }
</script>

<Button icon="upload" onclick={() => picker?.click()}>{t('pad-import')}</Button>
<input type="file" hidden bind:this={picker} onchange={(event) => load(event.currentTarget)} />
<Reason {refused} />

{#if readings.length}
  <Asking title={t('pad-import-spelling')}>
    {#each readings as found, index (index)}
      <Button onclick={() => offer(found)}>{spelling(found)}</Button>
    {/each}
  </Asking>
{:else if partial}
  {const { matches, leftOut } = $derived(partial)}
  <Asking title={t('pad-import-partial')}>
    {#each leftOut.slice(0, SHOWN) as why, index (index)}<p>{explainRefused(why)}</p>{/each}
    {#if leftOut.length > SHOWN}<p>{t('pad-and-more', { count: leftOut.length - SHOWN })}</p>{/if}
    <Button variant="primary" onclick={() => take(matches)}>
      {t('pad-import-rest', { count: matches.length })}
    </Button>
    <Button onclick={clear}>{t('pad-import-nothing')}</Button>
  </Asking>
{:else if differing.length}
  <Asking title={t('pad-import-differs', { count: differing.length })}>
    {#each differing.slice(0, SHOWN) as { here, file }, index (index)}
      <p>
        {t('pad-import-differs-line', {
          players: playersLine(file),
          here: scoreLine(here.match),
          file: scoreLine(file),
        })}
      </p>
    {/each}
    {#if differing.length > SHOWN}<p>{t('pad-and-more', { count: differing.length - SHOWN })}</p>{/if}
    <Button onclick={() => settle()}>{t('pad-import-keep')}</Button>
    <Button onclick={() => settle(importInstead)}>{t('pad-import-instead')}</Button>
    <Button onclick={() => settle(importBeside)}>{t('pad-import-beside')}</Button>
  </Asking>
{/if}

<style>
  p {
    font-size: var(--text-s);
  }
</style>
