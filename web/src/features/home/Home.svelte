<script lang="ts">
  import type { Component } from 'svelte';
  import { GAMES } from '../../games';
  import { inOwnTask } from '../../lib/lazy';
  import { hasServer } from '../../lib/network.svelte';
  import { loadWords, t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import Preferences from '../../ui/Preferences.svelte';
  import { BackupOffer } from '../backup';
  import { cafe, HouseRules, Leave } from '../house';
  import { CodeField } from '../lobby';
  import CafeScreen from './CafeScreen.svelte';
  import GameTile from './GameTile.svelte';
  import OpenTables from './OpenTables.svelte';
  import PlaySheet from './PlaySheet.svelte';
  import Unfinished from './Unfinished.svelte';

  /** A feature's Resume.svelte offers whatever it has in progress, such as a score pad or a lesson. */
  const resumes = Object.values(import.meta.glob<Component>('../*/Resume.svelte', { import: 'default' }));

  const LINKS: { href: string; icon: IconName; id: string }[] = [
    { href: '#/games', icon: 'clock', id: 'home-my-games' },
    { href: '#/progress', icon: 'chart', id: 'home-progress' },
    { href: '#/clubs', icon: 'people', id: 'home-clubs' },
    { href: '#/backup', icon: 'download', id: 'home-backup' },
    { href: '#/cafe', icon: 'cup', id: 'home-cafe' },
  ];

  const profile = $derived(cafe());
  let playing = $state<string>();
</script>

<svelte:head><title>{t('app-name')} · {t('home-tagline')}</title></svelte:head>

<div class="home felt" data-testid={profile && 'welcome'}>
  <main>
    <div class={['first', { filled: profile }]}>
      <header>
        <img src="./icon.svg" alt="" width="40" height="40" />
        <h1 class={{ cafe: profile }}>{profile?.name || t('app-name')}</h1>
        <Preferences />
        <p>{profile?.greeting || t('home-tagline')}</p>
      </header>
      <div class="resume paper">
        <Unfinished />
        {#each resumes as load (load)}
          {#await inOwnTask(load)
            .then((now) => now())
            .catch(() => undefined) then Resume}<Resume />{/await}
        {/each}
        <BackupOffer />
      </div>
      {#if profile}<CafeScreen />{/if}
    </div>
    {#if profile}
      <h2><Icon name="down" size={18} />{t('home-more')}</h2>
      {#each GAMES as game (game)}<HouseRules {game} {profile} named />{/each}
      {#await loadWords('house').catch(() => {}) then}<Leave />{/await}
    {/if}
    <div class="games">
      {#each GAMES as game (game)}
        <GameTile {game} onplay={() => (playing = game)} />
      {/each}
    </div>
    <div class="more">
      {#if hasServer}<CodeField />{/if}
      <nav>
        {#each LINKS as { href, icon, id } (id)}
          <a {href}><Icon name={icon} />{t(id)}</a>
        {/each}
      </nav>
    </div>
    {#if hasServer}<OpenTables />{/if}
  </main>
  <footer>{t('home-credit')}</footer>
</div>

{#if playing}<PlaySheet game={playing} onclose={() => (playing = undefined)} />{/if}

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 60rem);
    gap: var(--space-4);
    grid-template-rows: 1fr auto;
    justify-content: center;
    min-height: 100dvh;
    padding: max(var(--space-3), env(safe-area-inset-top)) max(var(--space-4), env(safe-area-inset-right))
      max(var(--space-4), env(safe-area-inset-bottom)) max(var(--space-4), env(safe-area-inset-left));
  }
  .first {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }
  /* At a café it fills the screen, so that all else is further down. */
  .filled {
    min-height: calc(100svh - 48px);
  }
  header {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0 var(--space-2);
    align-items: center;
  }
  img {
    border-radius: 9px;
    box-shadow: 0 0 0 1px var(--line);
  }
  h1 {
    font-size: var(--text-xl);
    font-weight: 900;
  }
  h1.cafe {
    font-size: clamp(var(--text-l), 3vw, var(--text-xxl));
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    color: var(--muted);
    font-size: var(--text-s);
  }
  header p {
    overflow-wrap: anywhere;
    grid-column: span 3;
    padding-top: var(--space-1);
    color: var(--muted);
    font-size: var(--text-s);
  }
  main,
  .games,
  .more,
  .resume {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
  }
  .resume:not(:has(*)) {
    display: none;
  }
  nav {
    display: flex;
    gap: var(--space-1);
  }
  nav a {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding: 3px var(--space-1);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }
  footer {
    color: var(--muted);
    font-size: var(--text-xs);
    text-align: center;
  }
  @media (min-width: 700px) {
    .games,
    .more,
    .resume {
      grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
      gap: var(--space-3) var(--space-5);
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .home {
      grid-template-rows: none;
      align-content: center;
    }
    .home,
    main {
      gap: var(--space-5);
    }
    img {
      width: 56px;
      height: 56px;
      margin-right: var(--space-2);
      border-radius: 12px;
    }
    h1 {
      font-size: var(--text-xxl);
    }
    header p {
      padding-top: var(--space-3);
      font-size: var(--text-l);
    }
  }
</style>
