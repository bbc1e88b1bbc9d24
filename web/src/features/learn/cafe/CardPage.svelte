<!-- @component Makes the table card, with the café's profile in its code. The Wi-Fi password lives in this component alone: never stored, never sent. -->
<script lang="ts">
  import { GAMES } from '../../../games';
  import { TABLE_OPTION_WORDS } from '../../../lib/option-words';
  import { go } from '../../../lib/router.svelte';
  import { copy } from '../../../lib/share';
  import Button from '../../../ui/Button.svelte';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { hasServer } from '../../../lib/network.svelte';
  import Page from '../../../ui/Page.svelte';
  import { setting } from '../../../lib/setting.svelte';
  import { linkForOthers } from '../../../lib/site';
  import Switch from '../../../ui/Switch.svelte';
  import { t } from '../../../lib/words.svelte';
  import { gameIn, leaveCafe, LONGEST_CODE, tidyProfile, Welcome, writeCode } from '../../house';
  import { unreadOption } from '../../lobby';
  import { isLoopback, LONGEST_ADDRESS, readable, readAddress, wifiFault } from './codes';
  import { otherCard, own } from './own.svelte';
  import Paper from './Paper.svelte';
  import ProfileFields from './ProfileFields.svelte';
  import TableCard from './TableCard.svelte';

  const wifiName = setting('cafe-wifi-name', '');
  let password = $state('');
  const hidden = setting('cafe-wifi-hidden', false);
  const open = setting('cafe-wifi-open', false);
  const withWifi = halfDone('with-wifi', () => wifiName.value !== '');
  // Not kept for good: on another day the server may have another address.
  const ownAddress = halfDone<string | null>('address', () => null);
  let siteAddress = $state<string>();
  const typedAddress = $derived(ownAddress.value ?? siteAddress);

  linkForOthers('/').then((link) => (siteAddress = readable(link).replace(/#\/$/, '')));

  const address = $derived(readAddress(typedAddress ?? ''));
  const wifi = $derived(
    withWifi.value
      ? { name: wifiName.value, password: open.value ? null : password, hidden: hidden.value }
      : undefined,
  );
  const addressFault = $derived.by(() => {
    if (!address) return typedAddress === undefined ? undefined : 'cafe-address-bad';
    if (isLoopback(address)) return hasServer ? 'cafe-address-loopback' : 'cafe-address-loopback-static';
  });
  const addressNote = $derived.by(() => {
    if (address?.hostname.endsWith('.trycloudflare.com')) return 'cafe-address-tunnel';
    return hasServer ? 'cafe-address-server' : 'cafe-address-static';
  });
  const networkFault = $derived(wifi && wifiFault(wifi));

  const profile = $derived(tidyProfile(own.value));
  const code = $derived(writeCode(profile));
  const profileFault = $derived.by(() => {
    const unread = GAMES.map((game) => unreadOption(game, gameIn(own.value, game))).find(Boolean);
    if (unread) return TABLE_OPTION_WORDS.range(unread);
    // Four characters of the code hold three bytes, and a Korean letter takes two.
    const latin = Math.ceil(((code.length - LONGEST_CODE) * 3) / 4);
    if (latin > 0) return t('cafe-too-long', { latin, letters: Math.ceil(latin / 2) });
  });
  const link = $derived.by(() => {
    if (address && !addressFault && !profileFault) return new URL(`#/at/${code}`, address).href;
  });

  const AS_TYPED = {
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: false,
  } as const;
</script>

<Page title={t('cafe-card')} back="#/cafe" wide>
  <div class="maker">
    <div class="stack no-print">
      <section class="panel stack">
        <h2>{t('cafe-part-profile')}</h2>
        {#if otherCard()}
          <p role="status" data-testid="other-card">{t('cafe-other-card')}</p>
          <Button icon="undo" data-testid="own-form" onclick={leaveCafe}>{t('cafe-own-form')}</Button>
        {/if}
        <ProfileFields bind:profile={own.value} />
        <small class={profileFault ? 'fault' : 'muted'} role="status" data-testid="profile-note">
          {profileFault ?? t('cafe-room', { percent: Math.ceil((100 * code.length) / LONGEST_CODE) })}
        </small>
      </section>
      <section class="panel stack">
        <h2>{t('cafe-part-preview')}</h2>
        <div class="preview felt"><Welcome {profile} /></div>
        <Button icon="eye" data-testid="try" disabled={!!profileFault} onclick={() => go(`/at/${code}`)}>
          {t('cafe-try')}
        </Button>
      </section>
      <section class="panel stack">
        <h2>{t('cafe-part-print')}</h2>
        <label>
          {t('cafe-address')}
          <input
            inputmode="url"
            maxlength={LONGEST_ADDRESS}
            data-testid="address"
            {...AS_TYPED}
            bind:value={() => typedAddress, (typed) => (ownAddress.value = typed ?? '')}
          />
        </label>
        <small class={addressFault ? 'fault' : 'muted'} role="status" data-testid="address-note">
          {t(addressFault ?? addressNote)}
        </small>
        <Switch label={t('cafe-wifi')} detail={t('cafe-wifi-detail')} bind:checked={withWifi.value} />
        {#if withWifi.value}
          <label>
            {t('cafe-wifi-name')}
            <input maxlength="64" data-testid="wifi-name" {...AS_TYPED} bind:value={wifiName.value} />
          </label>
          {#if !open.value}<label>
              {t('cafe-wifi-password')}
              <input maxlength="100" data-testid="wifi-password" {...AS_TYPED} bind:value={password} />
            </label>{/if}
          <small class={networkFault ? 'fault' : 'muted'} role="status" data-testid="wifi-note">
            {t(networkFault ?? (open.value ? 'cafe-wifi-open' : 'cafe-wifi-private'))}
          </small>
          <Switch label={t('cafe-wifi-none')} bind:checked={open.value} />
          <Switch label={t('cafe-wifi-hidden')} bind:checked={hidden.value} />
        {/if}
        <Button
          variant="primary"
          size="large"
          icon="print"
          data-testid="print"
          disabled={!link || !!networkFault}
          onclick={() => window.print()}
        >
          {t('cafe-save')}
        </Button>
        {#if profileFault}<small class="fault">{profileFault}</small>{/if}
        <small class="muted">{t('cafe-card-how')} {t('cafe-pdf-how')}</small>
        <Button icon="copy" disabled={!link} onclick={() => link && copy(link)}>{t('cafe-copy')}</Button>
      </section>
    </div>
    <div class="card">
      <Paper>
        <TableCard {profile} {address} {link} wifi={networkFault ? undefined : wifi} />
      </Paper>
    </div>
  </div>
</Page>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }
  input {
    font-weight: 400;
  }
  .fault {
    color: var(--bad);
    font-weight: 600;
  }
  .preview {
    padding: var(--space-3);
    border-radius: var(--radius);
  }
  @media screen {
    .card {
      position: sticky;
      top: var(--space-4);
    }
    .maker {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
      align-items: start;
      gap: var(--space-5);
    }
  }
</style>
