<!-- @component Choose a record or a log, and then whose moves in which of its games to review. -->
<script lang="ts">
  import { ApiError, explain } from '../../lib/api';
  import { halfDone } from '../../lib/half-done.svelte';
  import { thisVisit } from '../../lib/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { seatName } from '../../lib/table/names';
  import type { Reviewable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { patiently } from './requests';

  const read = halfDone<Reviewable[]>('games', () => [], thisVisit);
  let upload = $state.raw(Promise.resolve(read.value));

  function send({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    if (file)
      upload = patiently<Reviewable[]>('/uploads', { body: file }).then((games) => (read.value = games));
    // Else choosing the same file again, once it is mended, would do nothing.
    field.value = '';
  }

  function problem(error: unknown): string {
    const line = error instanceof ApiError && error.params.line;
    return line ? t('coach-upload-line', { line, text: explain(error) }) : explain(error);
  }
</script>

<Page title={t('coach-upload')} back="#/games">
  <div class="drop felt">
    <Icon name="upload" size={36} />
    <b>{t('coach-upload-choose')}</b>
    <input type="file" aria-label={t('coach-upload-choose')} data-testid="file" onchange={send} />
  </div>
  <p class="muted">{t('coach-upload-about')}</p>
  {#await upload}
    <p role="status">{t('coach-upload-reading')}</p>
  {:then games}
    {#each games as { id, game, seats, rounds } (id)}
      <section class="panel stack" data-testid="uploaded">
        <h2>{t(`ui-${game}`)} · {t('coach-rounds', { count: rounds })}</h2>
        <p>{t('coach-upload-who')}</p>
        <div class="seats">
          {#each seats as info, seat (seat)}
            <Button href="#/review/{id}?seat={seat}">{seatName(info, seat)}</Button>
          {/each}
        </div>
      </section>
    {/each}
  {:catch error}
    <p class="problem panel" role="alert">{problem(error)}</p>
  {/await}
</Page>

<style>
  .drop {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-6) var(--space-4);
    border-radius: var(--radius);
    outline: 2px dashed var(--line);
    outline-offset: -10px;
  }
  .drop:focus-within {
    outline: 3px solid var(--focus);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .muted {
    font-size: var(--text-s);
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .problem {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
