<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { go } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';

  const DIGITS = 6;
  let typed = $state('');

  function join(event: SubmitEvent) {
    event.preventDefault();
    // People paste "123 456", and some keyboards type full-width digits.
    const code = typed.normalize('NFKC').replace(/\D/g, '');
    if (code.length === DIGITS) go(`/join/${code}`);
    else toast(t('home-code-digits'), { tone: 'bad' });
  }
</script>

<form onsubmit={join}>
  <input
    bind:value={typed}
    inputmode="numeric"
    autocomplete="off"
    enterkeyhint="go"
    maxlength="20"
    aria-label={t('home-code')}
    placeholder={t('home-code')}
    data-testid="code"
  />
  <Button type="submit" data-testid="join">{t('home-join')}</Button>
</form>

<style>
  form {
    display: flex;
    gap: var(--space-2);
  }
  form input[inputmode] {
    flex: 1;
    min-height: 48px;
    padding-inline: var(--space-4);
    border-radius: var(--radius);
  }
</style>
