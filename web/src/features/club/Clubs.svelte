<!-- @component This browser's clubs, and the ways to start one. -->
<script lang="ts">
  import { halfDone } from '../../lib/half-done.svelte';
  import { Once } from '../../lib/once.svelte';
  import { Refused } from '../../lib/refused';
  import { go } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Reason from '../../ui/Reason.svelte';
  import Page from '../../ui/Page.svelte';
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import './club.css';
  import { clubPath, startClub } from './clubs';
  import { LIMITS } from './log/records';
  import { savedClubs } from './log/saved';
  import Import from './sheets/Import.svelte';

  const clubs = savedClubs();
  const name = halfDone('name', () => '');
  const once = new Once();
  let refused = $state.raw<Refused>();
  let isPreviewing = $state(false);

  async function start() {
    try {
      const club = await startClub(name.value);
      name.clear();
      go(clubPath(club.id, 'tonight'));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refused = error;
    }
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    once.run(start);
  }
</script>

<Page title={t('club-clubs')} wide={isPreviewing}>
  {#if !isPreviewing}
    {#each clubs as { id, name, role } (id)}
      <ResumeLink href="#{clubPath(id)}" icon="people" title={name} detail={t(`club-role-${role}`)} />
    {:else}
      <p>{t('club-pitch')}</p>
    {/each}
    <form class="club-panel" onsubmit={submit}>
      <h2>{t('club-new')}</h2>
      <label class="club-field">
        {t('club-club-name')}
        <input bind:value={name.value} maxlength={LIMITS.name} autocomplete="off" data-testid="club-name" />
      </label>
      <Reason {refused} />
      <Button variant="primary" type="submit" data-testid="start-club">{t('club-start')}</Button>
    </form>
  {/if}
  <Import bind:isPreviewing />
</Page>
