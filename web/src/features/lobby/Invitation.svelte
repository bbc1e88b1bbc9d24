<!-- @component The three ways to a table: a QR code, six digits to say aloud, and a link. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { share } from '../../lib/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { linkForOthers } from '../../lib/site';
  import { t } from '../../lib/words.svelte';

  let { id, game, code }: { id: string; game: string; code: string | null } = $props();

  const ONLY_HERE = ['localhost', '127.0.0.1', '[::1]'];

  let link = $state<string>();
  let enlarged = $state(false);
  const spaced = $derived(code && `${code.slice(0, 3)} ${code.slice(3)}`);
  const table = $derived(id);

  $effect(() => void linkForOthers(`/t/${table}`).then((found) => (link = found)));
</script>

<section class="panel" aria-label={t('lobby-invite')}>
  {#if link}
    {const address = $derived(new URL(link))}
    <button class="qr" aria-label={t('lobby-enlarge')} data-testid="qr" onclick={() => (enlarged = true)}>
      <QrCode text={link} label={t('lobby-qr')} size="100%" />
    </button>
    <div class="ways">
      <h2 class="muted">{t('lobby-code')}</h2>
      <b class="code numeric" data-testid="table-code">{spaced}</b>
      <Button
        icon="share"
        data-testid="invite"
        onclick={() => share({ text: t('lobby-invitation', { game: t(`ui-${game}`) }), url: link })}
      >
        {t('lobby-share')}
      </Button>
    </div>
    <p class="muted" data-testid="how-to-join">
      {#if ONLY_HERE.includes(address.hostname)}
        {t('lobby-only-here')} <code>hanpan serve --lan</code> / <code>--share</code>
      {:else}
        {t('lobby-how-to-join', { site: address.host })}
      {/if}
    </p>
  {/if}
</section>

{#if enlarged && link}
  <Sheet title={t('lobby-invite')} onclose={() => (enlarged = false)}>
    <div class="large">
      <QrCode text={link} label={t('lobby-qr')} size="min(100%, 100dvh - 170px)" />
      <b class="code numeric">{spaced}</b>
    </div>
  </Sheet>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 120px minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2) var(--space-3);
    min-height: 9rem;
    padding: var(--space-3);
  }
  .ways {
    display: grid;
    text-align: center;
  }
  h2 {
    font-size: var(--text-s);
    font-weight: 600;
  }
  .code {
    margin-bottom: var(--space-1);
    font-size: min(2.125rem, 10vw);
    font-weight: 800;
    letter-spacing: 0.03em;
    line-height: 1.25;
    white-space: nowrap;
  }
  p {
    grid-column: 1 / -1;
    font-size: var(--text-s);
    line-height: 1.35;
    text-align: center;
  }
  code {
    color: var(--text);
    white-space: nowrap;
  }
  .large {
    display: grid;
    justify-items: center;
  }
  @media (min-width: 800px) {
    section {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-3);
      padding: var(--space-5);
    }
    .qr {
      justify-self: center;
      width: 15rem;
    }
    .code {
      margin-bottom: var(--space-3);
      font-size: 3rem;
    }
  }
</style>
