<!-- @component The club's links that this phone may hand on. The organiser can replace them. -->
<script lang="ts">
  import { explain } from '../../../lib/api';
  import { linkForOthers } from '../../../lib/site';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import LinkToShare from '../../../ui/LinkToShare.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import type { Club } from '../club.svelte';
  import { joinPath } from '../clubs';
  import { ROLES, type Role } from '../log/saved';
  import Status from '../Status.svelte';

  let { club }: { club: Club } = $props();

  const { links, role: own, shutOut } = $derived(club.saved);
  let shown = $state<Role>();
  let isReplacing = $state(false);

  function show(role: Role) {
    if (club.isOrganiser) club.share();
    [shown, isReplacing] = [role, false];
  }

  async function replace(role: Role) {
    try {
      await club.replaceLink(role);
      isReplacing = false;
      toast(t('club-link-new'));
    } catch (error) {
      toast(explain(error), { tone: 'bad' });
    }
  }
</script>

{#if !shutOut && (club.isOrganiser || links?.[own])}
  <section class="club-panel">
    <h2>{t('club-links')}</h2>
    <ul class="club-list">
      {#each ROLES.slice(ROLES.indexOf(own)) as role (role)}
        <li>
          <button type="button" class="club-line" onclick={() => show(role)} data-testid="link-{role}">
            <span><b>{t(`club-link-${role}`)}</b><small>{t(`club-link-${role}-detail`)}</small></span>
            <Icon name="qr" />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{:else if own === 'organiser'}
  <section class="club-panel">
    <p>{t('club-own-copy-detail')}</p>
    <Button onclick={() => club.goOnAlone()}>
      {t('club-own-copy')}
    </Button>
  </section>
{/if}

{#if shown && links?.[shown]}
  {const role = $derived(shown)}
  <Sheet title={t(`club-link-${role}`)} onclose={() => (shown = undefined)}>
    {#if isReplacing}
      <p>{t('club-replace-detail')}</p>
      <Button variant="danger" onclick={() => replace(role)} data-testid="confirm-replace">
        {t('club-replace')}
      </Button>
      <Button onclick={() => (isReplacing = false)}>{t('ui-cancel')}</Button>
    {:else}
      <p>{t(`club-link-${role}-detail`)}</p>
      <LinkToShare link={linkForOthers(joinPath(links[role] ?? ''))} label={t(`club-link-${role}`)}>
        <Status {club} />
      </LinkToShare>
      {#if club.isOrganiser}
        <Button variant="ghost" icon="again" onclick={() => (isReplacing = true)} data-testid="replace">
          {t('club-replace')}
        </Button>
      {/if}
    {/if}
  </Sheet>
{/if}
