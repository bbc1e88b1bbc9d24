<script lang="ts">
  import { tick, type Component } from 'svelte';
  import { arrive } from './features/guests';
  import { GAMES } from './games';
  import { inAppBrowser } from './lib/device';
  import { keepToken } from './lib/identity';
  import { inOwnTask } from './lib/lazy';
  import { hasServer, network, siteAnswers } from './lib/network.svelte';
  import { findRoute, type Route } from './lib/route';
  import { address, notePageShown } from './lib/router.svelte';
  import { applyTheme } from './lib/theme.svelte';
  import { lang, loadWords, t } from './lib/words.svelte';
  import Button from './ui/Button.svelte';
  import OfflineBanner from './ui/OfflineBanner.svelte';
  import Page from './ui/Page.svelte';
  import Toasts from './ui/Toasts.svelte';

  const routes = Object.values(
    import.meta.glob<Route[]>('./features/*/routes.ts', { eager: true, import: 'default' }),
  )
    .flat()
    .filter((route) => hasServer || !route.needsServer);

  interface Shown {
    path: string;
    page: Component<Record<string, string>>;
    params: Record<string, string>;
  }

  let shown = $state.raw<Shown | 'missing' | 'unreachable' | { error: unknown }>();
  // A page's files may be gone with a new release, so a failure gets one reload.
  let mayReload = !performance.getEntriesByType('navigation').some((it) => Object(it).type === 'reload');

  const tokenKept = hasServer && keepToken().then(arrive);

  async function load(path: string): Promise<Shown | 'missing'> {
    const found = findRoute(routes, path, GAMES);
    const [module] = await Promise.all([
      found?.route.page(),
      found?.route.prepare?.(found.params),
      loadWords('ui', ...(found?.route.words ?? [])),
      tokenKept,
    ]);
    return found && module ? { path, page: module.default, params: found.params } : 'missing';
  }

  async function open(path: string) {
    let next: typeof shown;
    try {
      next = await load(path).then(inOwnTask);
      mayReload = true;
    } catch (error) {
      next = (await siteAnswers()) ? { error } : 'unreachable';
    }
    if (path !== address.path) return;
    // A browser remembers that a script failed to load, so only a reload tries it again.
    if (typeof next === 'object' && 'error' in next && mayReload) return location.reload();
    shown = next;
    tick().then(notePageShown);
    if (next === 'unreachable') network.whenBack().then(() => shown === 'unreachable' && location.reload());
  }

  $effect(() => void open(address.path));
  $effect(applyTheme);
  $effect(() => void (document.documentElement.lang = lang()));
</script>

{#snippet failed(error: unknown)}
  <Page title={t('page-broken')}>
    <p>{t('page-broken-detail')}</p>
    <p class="muted" style:overflow-wrap="anywhere" data-testid="cause">{error}</p>
    <Button variant="primary" onclick={() => location.reload()}>{t('page-reload')}</Button>
    <Button href="#/">{t('ui-home')}</Button>
  </Page>
{/snippet}

{#if shown && inAppBrowser}
  {#await import('./ui/OpenOutside.svelte').catch(() => undefined) then offer}
    {#if offer}<offer.default />{/if}
  {/await}
{/if}
{#if shown === 'missing' || shown === 'unreachable'}
  <Page title={t(`page-${shown}`)}>
    <p>{t(`page-${shown}-detail`)}</p>
    <Button href="#/" variant="primary">{t('ui-home')}</Button>
  </Page>
{:else if shown && 'error' in shown}
  {@render failed(shown.error)}
{:else if shown}
  {#key shown.path}
    <svelte:boundary {failed} onerror={(error) => console.error(error)}>
      <shown.page {...shown.params} />
    </svelte:boundary>
  {/key}
{/if}
{#if shown}
  <OfflineBanner />
  <Toasts />
{/if}
