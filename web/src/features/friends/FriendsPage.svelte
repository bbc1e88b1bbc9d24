<!-- @component On the static site: from nothing to a table with friends. -->
<script lang="ts">
  import { inAppBrowser } from '../../lib/device';
  import { linkTo } from '../../lib/router.svelte';
  import { setting } from '../../lib/setting.svelte';
  import { copy, share } from '../../lib/share';
  import { lang, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Page from '../../ui/Page.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { INSTALL, likelySystem, serveCommand, SYSTEMS, type System } from './commands';

  const system = setting<System>('friends-system', likelySystem());
  const systems = Object.entries(SYSTEMS).map(([value, label]) => ({ value: value as System, label }));
  const onPhone = inAppBrowser || matchMedia('(pointer: coarse)').matches;
</script>

{#snippet command(line: string, id: string)}
  <div class="command">
    <code data-testid={id}>{line}</code>
    <Button icon="copy" onclick={() => copy(line)}>{t('ui-copy')}</Button>
  </div>
{/snippet}

<Page title={t('friends-title')}>
  <p>{t('friends-intro')}</p>
  <p>{t('friends-invited')}</p>
  {#if onPhone}
    <Button icon="share" onclick={() => share({ text: t('friends-ask'), url: linkTo('/friends') })}>
      {t('friends-send')}
    </Button>
  {/if}
  <Segments label={t('friends-computer')} options={systems} bind:value={system.value} />
  <ol class="stack">
    <li class="panel stack">
      <h2>{t('friends-install')}</h2>
      <p>{t(`friends-terminal-${system.value}`)} {t('friends-install-detail')}</p>
      {@render command(INSTALL[system.value], 'install-command')}
    </li>
    <li class="panel stack">
      <h2>{t('friends-start')}</h2>
      <p>{t('friends-start-detail')}</p>
      {@render command(serveCommand(lang()), 'serve-command')}
    </li>
    <li class="panel stack">
      <h2>{t('friends-table')}</h2>
      <p>{t('friends-table-detail')}</p>
      <Button variant="primary" href="http://127.0.0.1:8000/">{t('friends-open')}</Button>
      <p>{t('friends-keep-on')}</p>
    </li>
  </ol>
  <div>
    {#each ['next-time', 'same-room', 'for-good'] as topic (topic)}
      <Fold id={topic} label={t(`friends-${topic}`)}><p>{t(`friends-${topic}-detail`)}</p></Fold>
    {/each}
  </div>
</Page>

<style>
  ol {
    margin: 0;
    padding: 0;
    counter-reset: step;
  }
  h2::before {
    content: counter(step) '. ';
  }
  li {
    counter-increment: step;
  }
  .command {
    display: grid;
    gap: var(--space-2);
  }
  code {
    padding: var(--space-3);
    border-radius: var(--radius-s);
    background: var(--surface-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
