<!-- @component One phone in the middle of a table: the steps with quick checks between them, and on to the score pad. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { said } from '../../../lib/content';
  import type { Question } from '../../../lib/wire';
  import { address, go } from '../../../lib/router.svelte';
  import { stayAwake } from '../../../lib/table/stay-awake';
  import { dismissToast, toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Preferences from '../../../ui/Preferences.svelte';
  import RulesButton from '../../../ui/RulesButton.svelte';
  import HouseRules from '../../house/HouseRules.svelte';
  import Marks from '../../house/Marks.svelte';
  import { OPENING, type HouseEntry } from '../../house/material';
  import Figures from '../figures/Figures.svelte';
  import MaySleep from '../MaySleep.svelte';
  import { guidePath, noteSlide, slideLeftAt } from '../progress';
  import Prose from '../Prose.svelte';
  import Check from './Check.svelte';
  import Slide from './Slide.svelte';
  import { readAloud, voice } from './voice.svelte';

  interface Props {
    game: string;
    /** Given for a short guide to another number of players. It is not resumed. */
    players?: string;
    title: string;
    slides: (HouseEntry | Question)[];
    unnumbered: string[];
  }

  let { game, players, title, slides, unnumbered }: Props = $props();

  const last = $derived(slides.length);
  // The place is in the address, so that it outlasts a reload while the table plays its first round.
  const ids = $derived([...slides.map(({ id }) => id), 'end']);
  const place = $derived.by(() => {
    const wanted = address.query('step') ?? ids[0];
    if (ids.includes(wanted)) return ids.indexOf(wanted);
    const numbered = ids.filter((id) => !unnumbered.includes(id));
    return ids.indexOf(numbered[Math.max(parseInt(wanted) || 1, 1) - 1] ?? 'end');
  });
  const slide = $derived(slides.at(place));
  const step = $derived(slide && 'title' in slide ? slide : undefined);
  const question = $derived(slide && 'choices' in slide ? slide : undefined);

  let answered = $state.raw<Question[]>([]);
  const unanswered = $derived(question && !answered.includes(question));

  function turnTo(next: number) {
    dismissToast();
    if (next >= 0 && next <= last) go(`${guidePath(game, players)}?step=${ids[next]}`, { replace: true });
  }

  const turn = (by: number) => turnTo(place + by);

  onMount(() => {
    const left = slides.findIndex(({ id }) => id === slideLeftAt(game));
    if (players || address.query('step') || left < 1) return;
    turnTo(left);
    toast(t('guide-resumed'), { action: { label: t('guide-from-start'), run: () => turnTo(0) } });
    return dismissToast;
  });
  $effect(() => {
    if (!players && address.query('step')) noteSlide(game, slide?.id);
  });

  function onkeydown({ key, altKey, metaKey }: KeyboardEvent) {
    if (altKey || metaKey) return;
    if (key === 'ArrowLeft') turn(-1);
    if (key === 'ArrowRight') turn(1);
  }

  $effect(stayAwake);
</script>

<svelte:head><title>{title} · {t('app-name')}</title></svelte:head>
<svelte:window {onkeydown} />

<main class="guide felt" data-testid="table-guide" data-step={ids[place]}>
  <header style:--progress={place / last}>
    <Button variant="ghost" icon="close" label={t('ui-close')} href="#/learn/{game}" />
    <h1><span class="sr-only">{title}</span> <span class="numeric">{place + 1} / {last + 1}</span></h1>
    {#if voice()}
      <Button
        variant="ghost"
        icon={readAloud.value ? 'sound' : 'mute'}
        label={t('guide-read-aloud')}
        aria-pressed={readAloud.value}
        data-testid="read-aloud"
        onclick={() => (readAloud.value = !readAloud.value)}
      />
    {/if}
    <RulesButton {game} />
    <Preferences />
  </header>

  <div class="slides" aria-live="polite">
    {#key place}
      {#if step}
        <Slide heading={said(step.title)} spoken={said(step.say)}>
          {#snippet picture()}
            {#if step.id === OPENING}<div class="house"><HouseRules {game} /></div>{:else}<Figures
                {game}
                figures={step.figures}
              />{/if}
          {/snippet}
          <Prose text={step.say} />
          <Marks rules={step.house} />
          {#if place === 0}<MaySleep />{/if}
        </Slide>
      {:else if question}
        <Check {game} {question} solved={!unanswered} onsolved={() => (answered = [...answered, question])} />
      {:else}
        <Slide heading={t('guide-end')} spoken={t(`guide-end-${game}`)}>
          {#snippet picture()}<span class="trophy"><Icon name="trophy" /></span>{/snippet}
          <p>{t(`guide-end-${game}`)}</p>
        </Slide>
      {/if}
    {/key}
  </div>

  <nav>
    <Button size="large" icon="back" label={t('guide-previous')} disabled={!place} onclick={() => turn(-1)} />
    {#if place < last}
      <Button
        size="large"
        variant={unanswered ? 'plain' : 'primary'}
        data-testid="next"
        onclick={() => turn(1)}
      >
        {t(unanswered ? 'guide-skip' : 'ui-next')}
      </Button>
    {:else}
      <Button
        size="large"
        variant="primary"
        icon="score"
        data-testid="to-pad"
        href="#/pad/{game}{players ? `?players=${players}` : ''}"
      >
        {t('guide-to-pad')}
      </Button>
    {/if}
  </nav>
</main>

<style>
  .house {
    --text-s: var(--text-m);
    max-height: 42dvh;
    overflow-y: auto;
  }
  .guide {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 76rem);
    justify-content: center;
    gap: var(--space-2);
    height: 100dvh;
    padding: env(safe-area-inset-top) max(var(--space-3), env(safe-area-inset-right))
      max(var(--space-3), env(safe-area-inset-bottom)) max(var(--space-3), env(safe-area-inset-left));
  }
  header {
    display: flex;
    align-items: center;
    padding-block: 2px 5px;
    background:
      linear-gradient(var(--accent), var(--accent)) 0 100% / calc(var(--progress) * 100%) 3px no-repeat,
      linear-gradient(var(--line), var(--line)) 0 100% / 100% 3px no-repeat;
    transition: background-size var(--travel);
  }
  h1 {
    flex: 1;
    font-size: var(--text-m);
    white-space: nowrap;
  }
  .slides {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .trophy > :global(svg) {
    display: block;
    width: var(--card-max);
    height: var(--card-max);
    margin: auto;
    color: var(--accent);
    stroke-width: 1.3;
  }
  nav {
    display: grid;
    grid-template-columns: 64px 1fr;
    gap: var(--space-2);
  }
  @media (orientation: landscape) {
    nav {
      justify-self: end;
      width: calc(50% - var(--space-2));
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .guide {
      grid-template-rows: auto minmax(0, 32rem) auto;
      align-content: center;
      gap: var(--space-4);
      padding: var(--space-4) var(--space-6) var(--space-6);
    }
  }
</style>
