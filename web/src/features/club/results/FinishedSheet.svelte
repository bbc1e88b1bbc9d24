<!-- @component Asks which members played a finished pad or game, and adds it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../../games';
  import { seatLabel } from '../../pad';
  import { same, tidy } from '../../../lib/values';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { resultWrites } from '../log/adding';
  import { knownNames } from '../log/edits';
  import { nameOf } from '../words';
  import { enteringWrites } from './entering';
  import { checkNames } from './entry';
  import { nthId, type Finished } from './finished';
  import PlayerFields from './PlayerFields.svelte';

  let { club, finished, onclose }: { club: Club; finished: Finished; onclose: () => void } = $props();

  const { id, game, day, scores, sides: written } = untrack(() => finished);
  const known = untrack(() => knownNames(club.reading));
  const asNew = (name: string) => (club.isOrganiser && !known.has(tidy(name)) ? name : '');
  const asMember = (name: string) =>
    known.has(tidy(name)) ? nameOf(club.reading, known.get(tidy(name)) ?? '') : asNew(name);
  const sides = $state(written.map((names) => names.map(asMember)));
  let tried: string[][] | undefined;

  function writes() {
    checkNames(sides);
    const results = scores.map((score, index) => [nthId(id, index), { ...score, game, day, sides }] as const);
    const made = resultWrites(club.reading, new Map(results.filter(([each]) => club.mayChange(each))));
    const isSure = same(tried, sides);
    tried = $state.snapshot(sides);
    return enteringWrites(club.reading, made, isSure);
  }
</script>

<Sheet title={t('club-who-played')} {onclose}>
  {#each written as names, side (side)}
    <PlayerFields
      {club}
      bind:names={sides[side]}
      newNames={names.map(asNew)}
      label={(place) => names[place] || seatLabel(gameSpec(game), side + place * written.length)}
    />
  {/each}
  {#snippet footer()}
    <Button
      variant="primary"
      size="large"
      wide
      onclick={() => act(club, writes, t('club-result-saved')) && onclose()}
      data-testid="save-result"
    >
      {t('club-add-to', { name: club.reading.about.name })}
    </Button>
  {/snippet}
</Sheet>
