<!-- @component Changes the club's name and house rules. -->
<script lang="ts">
  import { GAME_SPECS, GAMES } from '../../../games';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { OptionField } from '../../lobby';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { readOptions, readTitle } from '../log/edits';
  import { LIMITS, type About } from '../log/records';

  let { club, onclose }: { club: Club; onclose: () => void } = $props();

  const kept = halfDone('about', () => {
    const { about } = club.reading;
    return { ...about, options: Object.fromEntries(GAMES.map((game) => [game, { ...about.options[game] }])) };
  });
  const form = $derived(kept.value);

  function read(): About {
    const options = Object.fromEntries(GAMES.map((game) => [game, readOptions(game, form.options[game])]));
    return {
      id: club.reading.about.id,
      name: readTitle(form.name),
      options,
      notes: [...form.notes.trim()].slice(0, LIMITS.notes).join(''),
    };
  }

  function close() {
    kept.clear();
    onclose();
  }
</script>

<Sheet title={t('club-edit-about')} onclose={close}>
  <label class="club-field">
    {t('club-club-name')}<input bind:value={form.name} maxlength={LIMITS.name} autocomplete="off" />
  </label>
  {#each GAME_SPECS as { name: game, options } (game)}
    <h3>{t(`ui-${game}`)}</h3>
    {#each options as option (option.name)}<OptionField
        {game}
        {option}
        bind:values={form.options[game]}
      />{/each}
  {/each}
  <label class="club-field">
    {t('club-notes')}<textarea bind:value={form.notes} maxlength={LIMITS.notes} rows="3"></textarea>
  </label>
  {#snippet footer()}
    <Button
      variant="primary"
      size="large"
      wide
      onclick={() => act(club, () => [['club', read()]], t('club-saved')) && close()}
      data-testid="save-about"
    >
      {t('ui-save')}
    </Button>
  {/snippet}
</Sheet>
