<!-- @component Makes a set, and lists those that this browser has opened. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { GAMES } from '../../games';
  import { api, explain } from '../../lib/api';
  import { halfDone } from '../../lib/half-done.svelte';
  import { Once } from '../../lib/once.svelte';
  import { address, go, thisVisit } from '../../lib/router.svelte';
  import type { SetInfo } from '../../lib/wire';
  import { lang, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { houseOptions } from '../house';
  import Field from './Field.svelte';
  import { keptSets } from './kept';
  import SetFields, { usualSet } from './SetFields.svelte';
  import SetLink from './SetLink.svelte';

  const form = halfDone(
    'new-set',
    () => ({ title: '', chosen: usualSet(GAMES.find((each) => each === address.query('game')) ?? GAMES[0]) }),
    thisVisit,
  );
  const [once, leaving, kept] = [new Once(), new AbortController(), keptSets()];
  onDestroy(() => leaving.abort());
  let problem = $state<string>();

  async function make() {
    const { title, chosen } = form.value;
    try {
      const body = { title, ...chosen, options: houseOptions(chosen.game) };
      go(`/set/${(await api<SetInfo>('/sets', { body, signal: leaving.signal })).id}`);
    } catch (error) {
      if (!leaving.signal.aborted) problem = explain(error);
    }
  }
</script>

<Page title={t('sets-kind-set')}>
  <p>{t('sets-new-about')}</p>
  <form
    class="panel stack"
    onsubmit={(event) => {
      event.preventDefault();
      once.run(make);
    }}
  >
    <SetFields bind:chosen={form.value.chosen} />
    <Field label={t('sets-title')}>
      <input bind:value={form.value.title} maxlength="40" data-testid="title" />
    </Field>
    <Button
      type="submit"
      variant="primary"
      size="large"
      icon="shuffle"
      aria-busy={once.running}
      data-testid="make-set"
    >
      {t('sets-make')}
    </Button>
    {#if problem}<p role="alert">{problem}</p>{/if}
  </form>
  {#if kept.length}<h2>{t('sets-yours')}</h2>{/if}
  {#each kept as { id, game, at, title, kind = 'challenge' } (id)}
    <SetLink
      href="#/set/{id}"
      title={title || t(`sets-kind-${kind}`)}
      detail="{t(`ui-${game}`)} · {new Date(at).toLocaleDateString(lang(), { dateStyle: 'medium' })}"
    />
  {/each}
</Page>
