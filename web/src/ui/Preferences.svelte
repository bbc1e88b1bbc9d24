<!-- @component The language and theme buttons. -->
<script lang="ts">
  import Button from './Button.svelte';
  import { isDark, toggleTheme } from '../lib/theme.svelte';
  import { lang, setLang, t } from '../lib/words.svelte';

  const other = $derived(lang() === 'ko' ? 'en' : 'ko');
</script>

<div class="preferences">
  <Button variant="ghost" lang={other} data-testid="language" onclick={() => setLang(other)}>
    {other === 'ko' ? '한국어' : 'English'}
  </Button>
  <Button
    variant="ghost"
    icon={isDark() ? 'sun' : 'moon'}
    label={t(isDark() ? 'ui-theme-light' : 'ui-theme-dark')}
    data-testid="theme"
    onclick={toggleTheme}
  />
</div>

<style>
  .preferences {
    display: flex;
    flex: none;
    font-size: var(--text-s);
  }
  .preferences > :global(.button:first-child) {
    padding-inline: var(--space-2);
  }
</style>
