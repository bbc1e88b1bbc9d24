<!-- @component One topic of the round's help: the short answer in large letters, and then the details. -->
<script lang="ts">
  import { said } from '../../../lib/content';
  import type { Topic } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { Marks, type HouseMaterial } from '../../house';
  import Card from '../Card.svelte';
  import Figures from '../figures/Figures.svelte';
  import { helpPath } from '../paths';
  import Prose from '../Prose.svelte';

  interface Props {
    game: string;
    topic: Topic;
    house: HouseMaterial;
    onclose: () => void;
  }

  let { game, topic, house, onclose }: Props = $props();
</script>

<Sheet title={said(topic.title)} {onclose}>
  {#each house.entries(topic.entries) as entry, place (entry.id)}
    <section class={{ first: !place }} data-entry={entry.id}>
      <div class="words">
        {#if !place && topic.card}<Card {game} card={topic.card} decorative />{/if}
        <div><Prose text={entry.say} /></div>
      </div>
      <Marks rules={entry.house} />
      <div class="figures"><Figures {game} figures={entry.figures} /></div>
    </section>
  {/each}
  {#snippet footer()}
    <Button icon="book" href="#/rules/{game}?back={helpPath(game)}">{t('help-rules')}</Button>
    <Button variant="primary" data-testid="got-it" onclick={onclose}>{t('help-done')}</Button>
  {/snippet}
</Sheet>

<style>
  section {
    --card-w: 64px;
    --card-max: 44px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  section + section {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .words {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .words > div {
    display: grid;
    flex: 1;
    gap: var(--space-2);
  }
  .first .words {
    font-size: 1.125rem;
    font-weight: 600;
  }
  .figures {
    font-size: var(--text-s);
  }
  .figures:not(:has(*)) {
    display: none;
  }
</style>
