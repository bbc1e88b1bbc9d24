<!-- @component The café's name and greeting, and for each game its house rules and notes. -->
<script lang="ts">
  import { GAME_SPECS } from '../../../games';
  import type { Option, OptionValues } from '../../../lib/declaration';
  import { t } from '../../../lib/words.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import { gameIn, LONGEST, optionsLine, tidyProfile, type GameProfile, type Profile } from '../../house';
  import { OptionField } from '../../lobby';

  let { profile = $bindable() }: { profile: Profile } = $props();

  const tidy = $derived(tidyProfile(profile));

  function change(game: string, changed: Partial<GameProfile>) {
    profile = { ...profile, games: { ...profile.games, [game]: { ...gameIn(profile, game), ...changed } } };
  }

  /** Each option is followed by those that can take its place. */
  function inOrder(options: Option[]): Option[] {
    const replaced = (option: Option) => (option.kind === 'number' ? option.replaces : null);
    return options
      .filter((option) => !replaced(option))
      .flatMap((option) => [option, ...options.filter((other) => replaced(other) === option.name)]);
  }
</script>

{#each ['name', 'greeting'] as const as field (field)}
  <label>
    {t(`cafe-${field}`)}
    <input
      maxlength={LONGEST[field]}
      placeholder={t(`cafe-${field}-example`)}
      data-testid="cafe-{field}"
      bind:value={() => profile[field], (text) => (profile = { ...profile, [field]: text })}
    />
  </label>
{/each}

{#each GAME_SPECS as { name: game, options } (game)}
  {const part = $derived(gameIn(profile, game))}
  <Fold
    label={t('house-rules-of', { game: t(`ui-${game}`) })}
    detail={optionsLine(tidy, game) || gameIn(tidy, game).rules || t('cafe-by-the-book')}
    id="house-{game}"
  >
    {#each inOrder(options) as option (option.name)}
      <OptionField
        {game}
        {option}
        bind:values={() => part.options, (values) => change(game, { options: values as OptionValues })}
      />
    {/each}
    {#each ['rules', 'notes'] as const as field (field)}
      <label>
        {t(`cafe-own-${field}`)}
        <textarea
          rows="3"
          maxlength={LONGEST[field]}
          placeholder={t(`cafe-own-${field}-example`)}
          data-testid="{game}-{field}"
          bind:value={() => part[field], (text) => change(game, { [field]: text })}></textarea>
        <small class="muted">{t(`cafe-own-${field}-detail`)} {part[field].length}/{LONGEST[field]}</small>
      </label>
    {/each}
  </Fold>
{/each}

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    font-weight: 600;
  }
  input,
  textarea,
  small {
    font-weight: 400;
  }
  textarea {
    resize: vertical;
  }
</style>
