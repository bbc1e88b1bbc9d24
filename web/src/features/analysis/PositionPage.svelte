<!-- @component Advice for any position. The position lives in the address, so a reload keeps it and it has a link. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { api } from '../../lib/api';
  import { changedOptions, optionsFor, type OptionValues } from '../../lib/declaration';
  import { expectEngine } from '../../lib/engine/routing';
  import { halfDone } from '../../lib/half-done.svelte';
  import { hasServer } from '../../lib/network.svelte';
  import { positionPath, readPosition, undrawnCard, type Asked } from '../../lib/position';
  import { address, cameFrom, closeOnBack, go, linkTo, thisVisit } from '../../lib/router.svelte';
  import { share } from '../../lib/share';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import ButtonRow from '../../ui/ButtonRow.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Page from '../../ui/Page.svelte';
  import { Board } from '../coach';
  import { houseOptions } from '../house';
  import { OptionField } from '../lobby';
  import { playerOut } from './play-out';

  let { game }: { game: string } = $props();

  const spec = untrack(() => gameSpec(game));
  const part = spec.position.value;
  const playOut = playerOut();

  const own = untrack(() => address.path);
  let latest: Asked = {};
  // This page stays in sight while the next one loads, whose address is no position.
  const asked = $derived(
    address.path === own ? (latest = readPosition(address.query, part.fields, spec.options)) : latest,
  );
  const path = $derived(positionPath(game, asked));
  const names = $derived(part.names(asked));
  const undrawn = $derived(undrawnCard(asked, part));

  /** The place into which cards are being tapped. Another link that opens in this tab starts afresh. */
  const picking = halfDone<string | null>(
    'picking',
    () => null,
    () => path && thisVisit(),
  );
  const unfolded = halfDone('unfolded', () => false, thisVisit);
  const place = $derived(picking.value ?? part.lacking(asked));
  const canLeave = $derived(picking.value !== null && !part.lacking(asked));
  $effect(() => (canLeave ? closeOnBack(() => onfill(null)) : undefined));

  function onfill(next: string | null) {
    picking.value = next;
    scrollTo(0, 0);
  }

  function onchange(change: Asked) {
    // A café's rules go with a hand that is begun there, and not with a link that is opened there.
    const options = asked.hand ? asked.options : { ...houseOptions(game), ...asked.options };
    picking.value = place ?? null;
    go(positionPath(game, { ...asked, options, ...change }), { replace: true });
  }

  function chooseOptions(values: Partial<OptionValues>) {
    const changed = changedOptions(spec, values).filter(({ name }) => !Number.isNaN(values[name]));
    onchange({
      options: Object.fromEntries(changed.map(({ name }) => [name, values[name]])) as OptionValues,
    });
  }

  function renew() {
    const before = path;
    go(positionPath(game, { options: asked.options }), { replace: true });
    const run = () => {
      go(before, { replace: true });
      onfill(null);
    };
    toast(t('hand-renewed'), { action: { label: t('hand-undo'), run } });
  }

  /** The engine's first answer has the networks to read. That can be done while the cards are tapped in. */
  async function warmUp() {
    await (await import('../../lib/engine/engine')).running();
    await api(`/analysis/${game}`, { body: { position: part.example, step: 1 } });
  }

  expectEngine(hasServer ? 'later' : 'next');
  if (!hasServer && untrack(() => place)) warmUp().catch(() => {});
</script>

<Page title={t('position-title')} back={cameFrom()} wide>
  {#if place}
    <div class="picker"><part.Picker {asked} {place} {onchange} {onfill} /></div>
  {:else}
    <div class="position">
      <div class="told">
        <part.Cards {asked} {onchange} {onfill} />
        <Fold
          id="more"
          label={t('position-more')}
          detail={t(`position-more-${game}`)}
          bind:open={unfolded.value}
        >
          <part.Details {asked} {onchange} {onfill} />
          {#if optionsFor(spec, names.length).length}
            <Fold id="options" label={t('position-options')}>
              {#each optionsFor(spec, names.length) as option (option.name)}
                <OptionField {game} {option} bind:values={() => asked.options ?? {}, chooseOptions} />
              {/each}
            </Fold>
          {/if}
        </Fold>
      </div>
      <div class="advice">
        {#if undrawn}
          <p class="panel" role="alert">{t('position-undrawn', { word: undrawn.slice(0, 20) })}</p>
        {:else}
          {#key path}<Board {game} of={{ typed: { ...asked } }} />{/key}
        {/if}
      </div>
      <div class="actions">
        <ButtonRow>
          <Button data-testid="new-hand" onclick={renew}>{t('hand-new')}</Button>
          <Button icon="share" data-testid="share" onclick={() => share({ url: linkTo(path) })}>
            {t('position-share')}
          </Button>
          <Button variant="primary" icon="play" data-testid="play-out" onclick={() => playOut(game, asked)}>
            {t('position-play-out')}
          </Button>
          <small class="muted">{t('position-play-out-detail')}</small>
        </ButtonRow>
      </div>
    </div>
  {/if}
</Page>

<style>
  .picker {
    --card-w: 44px;
    --gap: 6px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    margin-block: -8px -16px;
    font-size: var(--text-s);
  }
  /* On a phone the cards to tap lie under the thumb. */
  @media (max-width: 699px) {
    .picker {
      flex: 1;
      grid-template-rows: 1fr auto auto;
      align-items: start;
      margin-bottom: 0;
    }
  }
  .position,
  .told,
  .advice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
  }
  .told {
    --card-w: 40px;
  }
  .actions {
    padding-top: var(--space-2);
  }
  small {
    width: 100%;
    text-align: center;
  }
  /* A phone on its side: the step stands beside the cards. */
  @media (min-width: 700px) and (max-height: 480px) {
    .picker {
      --card-w: 27px;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .picker > :global(.deck) {
      grid-column: 1 / -1;
    }
  }
  @media (min-width: 900px) {
    .position {
      grid-template: 'told advice' auto 'actions advice' 1fr / 26rem minmax(0, 1fr);
      column-gap: var(--space-5);
    }
    .advice {
      grid-area: advice;
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .picker {
      --card-w: min(72px, 6vw);
      --gap: var(--space-3);
      margin-block: 0;
      font-size: var(--text-m);
    }
    .told {
      --card-w: 52px;
    }
  }
</style>
