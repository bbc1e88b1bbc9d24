<!-- @component Makes the table card. The Wi-Fi password lives in this component alone: never stored, never sent. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { hasServer } from '../../../lib/network.svelte';
  import Page from '../../../ui/Page.svelte';
  import { setting } from '../../../lib/setting.svelte';
  import { linkForOthers } from '../../../lib/site';
  import Switch from '../../../ui/Switch.svelte';
  import { t } from '../../../lib/words.svelte';
  import { isLoopback, LONGEST_ADDRESS, readable, readAddress, wifiFault } from './codes';
  import Paper from './Paper.svelte';
  import TableCard from './TableCard.svelte';

  const cafeName = setting('cafe-name', '');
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
  const networkFault = $derived(wifi && wifiFault(wifi));

  const AS_TYPED = {
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: false,
  } as const;
</script>

<Page title={t('cafe-card')} back="#/cafe" wide>
  <div class="maker">
    <div class="panel stack no-print">
      <label>
        {t('cafe-name')}
        <input maxlength="40" data-testid="cafe-name" bind:value={cafeName.value} />
      </label>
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
        {t(addressFault ?? (hasServer ? 'cafe-address-server' : 'cafe-address-static'))}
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
        disabled={!address || !!addressFault || !!networkFault}
        onclick={() => window.print()}
      >
        {t('cafe-print')}
      </Button>
      <small class="muted">{t('cafe-card-how')}</small>
    </div>
    <Paper>
      <TableCard
        name={cafeName.value.trim()}
        address={addressFault ? undefined : address}
        wifi={networkFault ? undefined : wifi}
      />
    </Paper>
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
  @media screen {
    .maker {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
      align-items: start;
      gap: var(--space-5);
    }
  }
</style>
