<!-- @component Shows its children once their content has arrived, and a plain page until then. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { network } from '../../lib/network.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../lib/words.svelte';

  interface Props {
    content: Promise<T>;
    title: string;
    back?: string;
    children: Snippet<[T]>;
  }

  let { content, title, back = '#/', children }: Props = $props();
</script>

{#await content}
  <div class={{ late: network.online }}>
    <Page {title} {back}>
      <p class="muted" role="status">{t(network.online ? 'ui-loading' : 'page-unreachable-detail')}</p>
    </Page>
  </div>
{:then value}
  {@render children(value)}
{:catch}
  <Page title={t('page-missing')} {back}>
    <p>{t('page-missing-detail')}</p>
    <Button href={back} variant="primary">{t('ui-back')}</Button>
  </Page>
{/await}

<style>
  /* Content usually arrives at once, and a page that flashes by is worse than none. */
  .late {
    animation: appear 0s 400ms backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
