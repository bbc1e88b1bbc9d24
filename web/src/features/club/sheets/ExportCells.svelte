<!-- @component Saves a table as CSV or as a workbook. -->
<script lang="ts">
  import { download } from '../../../lib/share';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { fileName } from '../backup';
  import type { Club } from '../club.svelte';
  import { asCsv, asWorkbook, type Cells } from './exporting';

  let { club, subject, cells }: { club: Club; subject: string; cells: () => Cells } = $props();

  async function save(kind: 'csv' | 'xlsx') {
    // The part that writes workbooks is downloaded when it is first needed.
    const file = kind === 'csv' ? asCsv(cells()) : await asWorkbook(subject, cells()).catch(() => undefined);
    if (file) download(fileName(club, kind, subject), file);
    else toast(t('error-offline'), { tone: 'bad' });
  }
</script>

<div class="club-buttons no-print">
  <Button icon="download" onclick={() => save('xlsx')} data-testid="export-xlsx">
    {t('pad-export', { kind: 'Excel' })}
  </Button>
  <Button icon="download" onclick={() => save('csv')} data-testid="export-csv">
    {t('pad-export', { kind: 'CSV' })}
  </Button>
</div>
