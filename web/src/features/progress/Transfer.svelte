<!-- @component Exports the progress in all games, and adds that of a file. -->
<script lang="ts">
  import { download } from '../../lib/share';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { addGames, savedGames } from './database';
  import { BadFile, gamesIn, written } from './file';

  let { onimport }: { onimport: () => void } = $props();

  let field: HTMLInputElement;
  let said = $state.raw<() => string>();

  async function save() {
    try {
      const day = new Date().toLocaleDateString('sv');
      download(`hanpan-progress-${day}.json`, written(await savedGames()));
    } catch {
      said = () => t('progress-no-storage');
    }
  }

  async function load() {
    const file = field.files?.[0];
    if (!file) return;
    try {
      const games = await gamesIn(file);
      const known = new Set((await savedGames()).map(({ id }) => id));
      await addGames(games);
      const ids = [...new Set(games.map(({ id }) => id))];
      const fresh = ids.filter((id) => !known.has(id)).length;
      said = () => t('progress-imported', { count: ids.length, fresh });
      onimport();
    } catch (error) {
      said = () => (error instanceof BadFile ? t(error.code, error.params) : t('progress-no-storage'));
    }
    // Else choosing the same file again would do nothing.
    field.value = '';
  }
</script>

<footer>
  <p class="muted">{t('progress-about')}</p>
  <div>
    <Button icon="download" data-testid="export" onclick={save}>{t('progress-export')}</Button>
    <Button icon="upload" onclick={() => field.click()}>{t('progress-import')}</Button>
    <input bind:this={field} type="file" hidden data-testid="import" onchange={load} />
  </div>
  <p role="status" data-testid="transfer"><b>{said?.()}</b></p>
</footer>

<style>
  footer {
    display: grid;
    gap: var(--space-3);
    max-width: 34rem;
    margin: auto auto 0;
    font-size: var(--text-s);
    text-align: center;
  }
  div {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
