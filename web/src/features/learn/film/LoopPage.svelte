<!-- @component The films, over and over, for a café's tablet or TV. The address carries the café, so that it can be bookmarked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { GAMES } from '../../../games';
  import { linkForOthers } from '../../../lib/site';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Page from '../../../ui/Page.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import { readCode } from '../../house';
  import Loaded from '../Loaded.svelte';
  import { loadFilm } from './chapters';
  import Film from './Film.svelte';

  let { code, game }: { code: string; game?: string } = $props();

  const profile = untrack(() => readCode(code));
  const title = $derived(t('cafe-loop'));
</script>

{#if typeof profile === 'string'}
  <Page title={t('house-unreadable')} back="#/cafe">
    <p role="alert">{t(`house-${profile}`)}</p>
    <Button href="#/cafe" variant="primary">{t('cafe-title')}</Button>
  </Page>
{:else}
  {const films = $derived((game ? [game] : GAMES).map((each) => loadFilm(each, profile)))}
  <Loaded content={Promise.all([linkForOthers(`/at/${code}`), ...films])} {title} back="#/cafe">
    {#snippet children([link, ...loaded])}
      <Film name={title} back="#/cafe" chapters={loaded.flatMap(({ chapters }) => chapters)}>
        {#snippet corner()}
          <div class="corner">
            <p>
              {#if profile.name}<b>{profile.name}</b>{/if}{t('cafe-loop-scan')}
            </p>
            <QrCode text={link} label={t('cafe-loop-scan')} size="clamp(96px, 30vmin, 26rem)" />
          </div>
        {/snippet}
      </Film>
    {/snippet}
  </Loaded>
{/if}

<style>
  .corner {
    display: flex;
    align-items: end;
    justify-content: end;
    gap: 0.6em;
    font-size: 0.7em;
    line-height: 1.3;
    text-align: end;
  }
  .corner > :global(svg) {
    flex: none;
  }
  b {
    display: block;
    color: var(--link);
    overflow-wrap: anywhere;
  }
</style>
