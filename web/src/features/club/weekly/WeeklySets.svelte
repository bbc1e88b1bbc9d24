<!-- @component The ways into a club's weekly sets, and for the organiser the form that starts one. -->
<script lang="ts">
  import { GAMES } from '../../../games';
  import { api, explain } from '../../../lib/api';
  import { go } from '../../../lib/router.svelte';
  import type { SetInfo } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import ResumeLink from '../../../ui/ResumeLink.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { SetFields, usualSet } from '../../sets';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { newRecordId } from '../log/edits';
  import { recordsOf } from '../log/reading';
  import type { Weekly } from '../log/records';

  let { club }: { club: Club } = $props();

  const sets = $derived(recordsOf<Weekly>(club.reading.latest.values(), 'weekly').filter(({ code }) => code));
  let starting = $state(false);
  let chosen = $state(usualSet(GAMES[0]));
  let problem = $state<string>();

  async function start() {
    const { name: title, options } = club.reading.about;
    const body = {
      ...chosen,
      title,
      options: options[chosen.game] ?? {},
      weekly_at: -new Date().getTimezoneOffset(),
    };
    try {
      const { id: code, game, deals } = await api<SetInfo>('/sets', { body });
      const id = newRecordId();
      if (act(club, () => [[`weekly:${id}`, { game, deals, code }]])) go(clubPath(club.id, `weekly/${id}`));
    } catch (error) {
      problem = explain(error);
    }
  }
</script>

{#if sets.length || club.isOrganiser}
  <h2>{t('sets-kind-weekly')}</h2>
  <div class="club-cards">
    {#each sets as { id, game, deals } (id)}
      <ResumeLink
        href="#{clubPath(club.id, `weekly/${id}`)}"
        icon="scales"
        title={t(`ui-${game}`)}
        detail={t('sets-deals', { count: deals })}
      />
    {/each}
  </div>
{/if}
{#if club.isOrganiser}
  <Button icon="plus" data-testid="new-weekly" onclick={() => (starting = true)}>
    {t('sets-weekly-start')}
  </Button>
{/if}
{#if starting}
  <Sheet title={t('sets-kind-weekly')} onclose={() => (starting = false)}>
    <p>{t('sets-weekly-about')}</p>
    <SetFields bind:chosen />
    <Button variant="primary" data-testid="make-set" onclick={start}>{t('sets-weekly-start')}</Button>
    {#if problem}<p role="alert">{problem}</p>{/if}
  </Sheet>
{/if}
