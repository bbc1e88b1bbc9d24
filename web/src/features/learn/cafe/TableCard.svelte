<!-- @component A sheet that folds into a tent: the page's language on the front, and the other on the back. -->
<script lang="ts">
  import { GAME_SPECS, GAMES } from '../../../games';
  import { lang, sayIn, t, type Lang } from '../../../lib/words.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import { gameIn, hasHouseRules, optionsLine, type Profile } from '../../house';
  import Card from '../Card.svelte';
  import { readable, wifiCode, type Wifi } from './codes';

  interface Props {
    profile: Profile;
    /** The site, which is printed under the code. */
    address?: URL;
    /** What the code holds: the site's address with the café's profile. */
    link?: string;
    wifi?: Wifi;
  }

  let { profile, address, link, wifi }: Props = $props();

  const { name, greeting } = $derived(profile);
  const withRules = $derived(GAMES.filter((game) => hasHouseRules(profile, game)));

  const FAN = GAME_SPECS.flatMap(({ name, cards }) =>
    cards.covers.print.map((card) => ({ game: name, card })),
  );
  const LONG_NAME = 18;
  const sides: Lang[] = $derived(lang() === 'ko' ? ['en', 'ko'] : ['ko', 'en']);

  function rulesOf(game: string, side: Lang): string {
    return [optionsLine(profile, game, side), ...gameIn(profile, game).rules.split('\n')]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#each sides as side, place (side)}
  <section class={{ back: place === 0 }} lang={side}>
    <div class="about">
      <h2 class={{ long: name.length > LONG_NAME }}>{name || t(`tent-welcome-${side}`)}</h2>
      {#if greeting}<p>{greeting}</p>{/if}
      <p class="lead">{t(`tent-lead-${side}`)}</p>
      {#if withRules.length}
        <dl data-testid="printed-rules">
          {#each withRules as game (game)}
            <dt>{sayIn(side, 'house-rules-of', { game: sayIn(side, `ui-${game}`) })}</dt>
            <dd>{rulesOf(game, side)}</dd>
          {/each}
        </dl>
      {:else}
        <div class="fan">
          {#each FAN as { game, card }, turn (card)}
            <span style:rotate="{(turn - (FAN.length - 1) / 2) * 7}deg">
              <Card {game} {card} decorative />
            </span>
          {/each}
        </div>
      {/if}
      <p>{t(`tent-detail-${side}`)}</p>
    </div>
    <div class={['codes', { two: wifi }]}>
      {#if wifi}
        <figure class="wifi">
          <b>1. {t(`tent-wifi-${side}`)}</b>
          <QrCode text={wifiCode(wifi)} label={t('cafe-wifi')} size="100%" />
          <figcaption>{wifi.name}<br />{wifi.password}</figcaption>
        </figure>
      {/if}
      {#if address && link}
        <figure>
          <b>{wifi ? '2. ' : ''}{t(`tent-scan-${side}`)}</b>
          <QrCode text={link} label={t('cafe-address')} size="100%" />
          <figcaption>{readable(address.href).replace(/\/$/, '')}</figcaption>
        </figure>
      {/if}
    </div>
  </section>
{/each}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8mm;
    height: 50%;
    padding: 8mm 14mm 12mm;
    border-top: 0.15mm dashed var(--muted);
    font-size: 4.4mm;
  }
  .back {
    rotate: 180deg;
  }
  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4mm;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  h2 {
    padding-bottom: 3mm;
    border-bottom: 1mm solid var(--accent);
    color: var(--link);
    font-size: 11mm;
    font-weight: 900;
  }
  .long {
    font-size: 7mm;
  }
  .lead {
    font-size: 6.6mm;
    font-weight: 700;
    line-height: 1.25;
  }
  dl {
    margin: 0;
    padding-left: 3mm;
    border-left: 1mm solid var(--accent);
    font-size: 3.6mm;
    line-height: 1.3;
  }
  dt {
    color: var(--link);
    font-weight: 800;
  }
  dd {
    margin: 0;
  }
  dd + dt {
    margin-top: 1.5mm;
  }
  .fan {
    --card-w: 21mm;
    display: flex;
    padding: 4mm 0 3mm 4mm;
  }
  .fan span {
    width: 18mm;
  }
  .codes {
    display: grid;
    gap: 2mm;
    width: 76mm;
  }
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    margin: 0;
    text-align: center;
  }
  figcaption {
    color: var(--muted);
    font-size: 3.2mm;
    line-height: 1.2;
    white-space: pre-wrap;
    word-break: break-all;
  }
  .two figure > :global([data-qr]) {
    max-width: 62mm;
  }
  .two .wifi > :global([data-qr]) {
    max-width: 32mm;
  }
</style>
