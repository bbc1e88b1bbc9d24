<!-- @component Choose a record or a log, and then whose moves in which of its games to review. -->
<script lang="ts">
  import { ApiError, explain } from '../../lib/api';
  import { hasServer } from '../../lib/network.svelte';
  import { halfDone } from '../../lib/half-done.svelte';
  import { isGarbled, textsOf } from '../../lib/import/text';
  import { thisVisit } from '../../lib/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { seatName } from '../../lib/table/names';
  import type { Reviewable } from '../../lib/wire';
  import { refusalText, t } from '../../lib/words.svelte';
  import { keepUploads } from './kept';
  import { staysIn } from './players';
  import { patiently } from './requests';

  /** A larger file goes as it is, to be refused with the host's own limit. */
  const LARGEST_READ = 2 ** 24;

  const read = halfDone<Reviewable[]>('games', () => [], thisVisit);
  let upload = $state.raw(Promise.resolve(read.value));

  async function asUtf8(file: File): Promise<Blob> {
    if (file.size > LARGEST_READ) return file;
    const texts = await textsOf(new Uint8Array(await file.arrayBuffer()));
    return new Blob([texts.find((text) => !isGarbled(text)) ?? texts[0]]);
  }

  async function gamesIn(file: File): Promise<Reviewable[]> {
    const games = await patiently<Reviewable[]>('/uploads', { body: await asUtf8(file) });
    keepUploads(file.name, games);
    return (read.value = games);
  }

  function send({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    if (file) upload = gamesIn(file);
    // Else choosing the same file again, once it is mended, would do nothing.
    field.value = '';
  }

  function problem(error: unknown): string {
    const line = error instanceof ApiError && error.params.line;
    return line ? t('coach-upload-line', { line, text: explain(error) }) : explain(error);
  }

  /** A sentence for each line of the file that has warnings. */
  function warningsIn(games: Reviewable[]): string[] {
    const all = games.flatMap(({ warnings = [] }) => warnings);
    return [...new Set(all.map(({ line }) => line))].map((line) => {
      const text = all.flatMap((each) => (each.line === line ? refusalText(each) : [])).join('\n');
      return line ? t('coach-upload-line', { line, text }) : text;
    });
  }
</script>

<Page title={t('coach-upload')} back="#/games">
  <div class="drop felt">
    <Icon name="upload" size={36} />
    <b>{t('coach-upload-choose')}</b>
    <input type="file" aria-label={t('coach-upload-choose')} data-testid="file" onchange={send} />
  </div>
  <p class="muted">{t(hasServer ? 'coach-upload-about' : 'coach-upload-about-here')}</p>
  {#await upload}
    <p role="status">{t('coach-upload-reading')}</p>
  {:then games}
    {const warnings = $derived(warningsIn(games))}
    {#if warnings.length}
      <section class="warnings panel" data-testid="warnings">
        <h2><Icon name="warning" size={18} />{t('coach-upload-warnings')}</h2>
        <ul>
          {#each warnings as warning (warning)}<li>{warning}</li>{/each}
        </ul>
      </section>
    {/if}
    {#each games as of (of.id)}
      {const { id, game, seats, rounds } = $derived(of)}
      <section class="panel stack" data-testid="uploaded">
        <h2>{t(`ui-${game}`)} · {t('coach-rounds', { count: rounds })}</h2>
        <p>{t('coach-upload-who')}</p>
        <div class="seats">
          {#each seats as info, seat (seat)}
            {#each staysIn(of, seat) as { name, first, last } (first)}
              <Button href="#/review/{id}?seat={seat}{first > 1 ? `&round=${first}` : ''}">
                <span>
                  {seatName({ ...info, name }, seat)}
                  {#if last - first + 1 < rounds}
                    <small>
                      {t('coach-upload-rounds', {
                        count: last - first + 1,
                        rounds: first < last ? `${first}–${last}` : first,
                      })}
                    </small>
                  {/if}
                </span>
              </Button>
            {/each}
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
  small {
    display: block;
    font-weight: 500;
  }
  .warnings {
    overflow-wrap: anywhere;
    font-size: var(--text-s);
  }
  .warnings h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-m);
  }
  ul {
    display: grid;
    gap: var(--space-1);
    margin: var(--space-2) 0 0;
    padding-left: 1.2em;
    list-style: disc;
    white-space: pre-line;
  }
  .problem {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
