<!-- @component All that is set once: links, members, house rules, seasons and the backup. -->
<script lang="ts">
  import { hasServer } from '../../../lib/network.svelte';
  import { go } from '../../../lib/router.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { exportClub } from '../backup';
  import type { Club } from '../club.svelte';
  import { clubPath, removeClub } from '../clubs';
  import About from './About.svelte';
  import Links from './Links.svelte';
  import Members from './Members.svelte';
  import Seasons from './Seasons.svelte';

  let { club }: { club: Club } = $props();

  let isLeaving = $state(false);
  const isOwner = $derived(club.saved.role === 'organiser');

  async function leave() {
    await removeClub(club.id);
    go('/clubs', { replace: true });
  }
</script>

<div class="club-columns">
  <div class="stack">
    <About {club} />
    {#if hasServer}<Links {club} />{/if}
    {#if club.isOrganiser}<Seasons {club} />{/if}
    <section class="club-panel">
      <h2>{t('club-keeping')}</h2>
      {#if isOwner}<p class="club-note">{t('club-backup-detail')}</p>{/if}
      <div class="club-buttons">
        {#if isOwner}<Button icon="download" onclick={() => exportClub(club)} data-testid="backup">
            {t('club-backup')}
          </Button>{/if}
        {#if club.mayEnter}<Button icon="clock" href="#{clubPath(club.id, 'changes')}" data-testid="changes">
            {t('club-changes')}
          </Button>{/if}
        <Button icon="trash" onclick={() => (isLeaving = true)} data-testid="leave">{t('club-leave')}</Button>
      </div>
    </section>
  </div>
  {#if club.isOrganiser}<Members {club} />{/if}
</div>

{#if isLeaving}
  <Sheet title={t('club-leave')} onclose={() => (isLeaving = false)}>
    <p>{t(!isOwner ? 'club-leave-member' : club.shared ? 'club-leave-shared' : 'club-leave-only')}</p>
    {#if club.shared && !club.sync.isUpToDate}<p role="alert">{t('club-leave-unsent')}</p>{/if}
    {#if isOwner}<Button variant="primary" icon="download" onclick={() => exportClub(club)}>
        {t('club-backup')}
      </Button>{/if}
    <Button variant="danger" onclick={leave} data-testid="confirm-leave">{t('club-leave')}</Button>
  </Sheet>
{/if}
