<!-- @component Takes a file or pasted cells, for a club or to start one. A club's backup is opened as it is. -->
<script lang="ts">
  import { ApiError, explain } from '../../../lib/api';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { Refused } from '../../../lib/refused';
  import { go } from '../../../lib/router.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import { restoreClub } from '../backup';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { readBackup } from '../log/backup-file';
  import Preview from './Preview.svelte';
  import { sheetsIn, textSheet, type Sheet } from './sheet';

  let { club, isPreviewing = $bindable(false) }: { club?: Club; isPreviewing?: boolean } = $props();

  const pasted = halfDone('pasted', () => '');
  let picker = $state<HTMLInputElement>();
  let refused = $state.raw<Refused>();
  let opened = $state.raw<{ title: string; sheets: Sheet[] }>();

  async function open(title: string, read: () => Promise<Sheet[] | undefined>) {
    refused = undefined;
    try {
      const sheets = await read();
      opened = sheets && { title, sheets };
    } catch (error) {
      if (error instanceof ApiError) toast(explain(error), { tone: 'bad' });
      else refused = error instanceof Refused ? error : new Refused('pad_unopened_file');
      opened = undefined;
    }
    isPreviewing = Boolean(opened);
  }

  async function readFile(file: File): Promise<Sheet[] | undefined> {
    const backup = await readBackup(file);
    if (!backup) return sheetsIn(file);
    go(clubPath((await restoreClub(backup)).id));
    toast(t('club-restored'));
  }

  async function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await open(file.name.replace(/\.\w+$/, ''), () => readFile(file));
    input.value = '';
  }

  function close() {
    [opened, isPreviewing] = [undefined, false];
  }
</script>

<input
  type="file"
  hidden
  bind:this={picker}
  onchange={(event) => choose(event.currentTarget)}
  data-testid="import-sheet"
/>
{#if opened}
  {#key opened}<Preview {club} {...opened} oncancel={close} ondone={pasted.clear} />{/key}
{:else}
  <section class="club-panel">
    <h2>{t(club ? 'sheet-import' : 'sheet-start')}</h2>
    <p class="club-note">{t('sheet-detail')} {club ? '' : t('sheet-or-backup')}</p>
    <Button icon="upload" onclick={() => picker?.click()}>{t('sheet-choose')}</Button>
    <Reason {refused} />
    <label class="club-field">
      {t('sheet-paste')}
      <textarea
        bind:value={pasted.value}
        rows="3"
        spellcheck="false"
        placeholder={t('sheet-example')}
        data-testid="paste-sheet"></textarea>
    </label>
    {#if pasted.value.trim()}
      <Button
        variant="primary"
        onclick={() => open('', async () => [textSheet(pasted.value)])}
        data-testid="read-pasted"
      >
        {t('sheet-read')}
      </Button>
    {/if}
  </section>
{/if}
