<!-- @component One phone in the middle of a table: it leads a first round with real cards, and on to the score pad. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { said } from '../../../lib/content';
  import { expectEngine } from '../../../lib/engine/routing';
  import { address, go } from '../../../lib/router.svelte';
  import { setting } from '../../../lib/setting.svelte';
  import { dismissToast, toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { HouseRules } from '../../house';
  import MaySleep from '../MaySleep.svelte';
  import OtherGuides from '../OtherGuides.svelte';
  import { guidePath, helpPath, learnHome, tableInUse } from '../paths';
  import { noteSlide, slideLeftAt } from '../progress';
  import Caption from '../slides/Caption.svelte';
  import Fitted from '../slides/Fitted.svelte';
  import Screen from '../slides/Screen.svelte';
  import { sharesShown } from '../slides/shares';
  import Slide from '../slides/Slide.svelte';
  import VoiceButton from '../slides/VoiceButton.svelte';
  import Check from './Check.svelte';
  import { checkWords } from './check-words';
  import GuideButtons from './GuideButtons.svelte';
  import type { GuideSlide } from './slides';
  import StepPicture from './StepPicture.svelte';

  interface Props {
    game: string;
    /** Given for a short guide to another number of players. It is not resumed. */
    players?: string;
    title: string;
    slides: GuideSlide[];
  }

  let { game, players, title, slides }: Props = $props();

  const aloud = setting('read-aloud', false);
  const placeOf = (id: string | null | undefined) =>
    Math.max(
      0,
      slides.findIndex((slide) => slide.id === id),
    );
  // The place is in the address, so that it outlasts a reload while the table plays.
  const place = $derived(placeOf(address.query('step')));
  const { id, part, step, question, isFirstCard } = $derived(slides[place]);
  const parts = $derived([...new Set(slides.map((slide) => slide.part))]);
  const lengths = $derived(parts.map((each) => slides.filter((slide) => slide.part === each).length));

  let tries = $state<Partial<Record<string, number[]>>>({});
  const tried = $derived(tries[id] ?? []);
  const check = $derived(question && checkWords(question, tried));
  const spoken = $derived.by(() => {
    const [heading, words] = check
      ? [check.heading, `${check.hint} ${check.words}`.trim()]
      : step
        ? [said(step.title), said(step.say)]
        : [t('house-guide-title'), t('house-guide')];
    return `${heading}${/[.?!]$/.test(heading) ? '' : '.'} ${words}`;
  });

  function turnTo(next: number) {
    dismissToast();
    if (slides[next]) go(`${guidePath(game, players)}?step=${slides[next].id}`, { replace: true });
  }

  onMount(() => {
    expectEngine('later');
    const count = Number(players) || undefined;
    if (tableInUse(game).get()?.players !== count) tableInUse(game).set({ players: count });
    const left = placeOf(slideLeftAt(game));
    if (players || address.query('step') || !left) return;
    turnTo(left);
    toast(t('guide-resumed'), { action: { label: t('guide-from-start'), run: () => turnTo(0) } });
    return dismissToast;
  });
  $effect(() => {
    // The help leads into the count after every round. That alone is no guide left half done.
    const isBegun = slideLeftAt(game) || slides.slice(0, place).every(({ part: { then } }) => !then);
    if (!players && address.query('step') && isBegun)
      noteSlide(game, place < slides.length - 1 ? id : undefined);
  });

  function onkeydown({ key, altKey, metaKey }: KeyboardEvent) {
    if (altKey || metaKey) return;
    if (key === 'ArrowLeft') turnTo(place - 1);
    if (key === 'ArrowRight') turnTo(place + 1);
  }
</script>

<svelte:window {onkeydown} />

<Screen
  name={title}
  back={learnHome(game)}
  progress={sharesShown(lengths, place + 1)}
  data-testid="table-guide"
  data-step={id}
>
  {#snippet bar()}
    <b class="part">{said(part.title)}</b>
    <VoiceButton text={spoken} bind:on={aloud.value} />
    <Button variant="ghost" class="ask" data-testid="ask-help" href="#{helpPath(game)}?from=guide">
      {t('ui-help')}
    </Button>
  {/snippet}

  <Slide>
    {#snippet picture()}
      {#if step}
        <StepPicture {game} {step} />
      {:else if question}
        <Fitted {game} figures={[question.figure]} asking={!check?.solved} />
      {:else}
        <div class="house"><HouseRules {game} /></div>
      {/if}
    {/snippet}
    {#if step}
      <h2 data-first-card={isFirstCard ? '' : undefined}>{said(step.title)}</h2>
      <Caption {game} {step} />
      <OtherGuides {game} counts={step.guides} />
    {:else if question}
      <Check {question} {tried} onchoose={(choice) => (tries[id] = [...tried, choice])} />
    {:else}
      <h2>{t('house-guide-title')}</h2>
      <p>{t('house-guide')}</p>
    {/if}
    {#if place === 0}<MaySleep />{/if}
  </Slide>

  {#snippet buttons()}
    <GuideButtons {game} {players} {slides} {place} unanswered={!!check && !check.solved} {turnTo} />
  {/snippet}
</Screen>

<style>
  .part {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    font-size: clamp(var(--text-s), 1.8vw, var(--text-xl));
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .part ~ :global(.ask) {
    padding-inline: var(--space-2);
    color: var(--accent-text);
    font-size: var(--text-s);
  }
  .house {
    --text-s: var(--text-m);
    display: grid;
    align-content: safe center;
    height: 100%;
    overflow-y: auto;
  }
</style>
