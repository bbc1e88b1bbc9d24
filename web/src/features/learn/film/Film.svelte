<!-- @component Plays chapters by itself: a picture or an example on the table, a caption, and the phone's voice. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { gameSpec } from '../../../games';
  import { said } from '../../../lib/content';
  import { address, go } from '../../../lib/router.svelte';
  import { setting } from '../../../lib/setting.svelte';
  import type { CardsFigure } from '../../../lib/wire';
  import { lang, t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import MenuItem from '../../../ui/table/MenuItem.svelte';
  import MaySleep from '../MaySleep.svelte';
  import Caption from '../slides/Caption.svelte';
  import Fitted from '../slides/Fitted.svelte';
  import Picture from '../slides/Picture.svelte';
  import Screen from '../slides/Screen.svelte';
  import { sharesShown } from '../slides/shares';
  import Slide from '../slides/Slide.svelte';
  import { Stopwatch } from '../slides/stopwatch.svelte';
  import { isSpeaking } from '../slides/voice.svelte';
  import VoiceButton from '../slides/VoiceButton.svelte';
  import type { Chapter } from './chapters';
  import { duration, movesMade } from './timing';

  interface Props {
    name: string;
    back: string;
    chapters: Chapter[];
    /** Where the last step leads. Without it the film starts again, for a screen that nobody tends. */
    onward?: string;
    /** Goes under the caption. */
    corner?: Snippet;
  }

  let { name, back, chapters, onward, corner }: Props = $props();

  /** A slow voice may finish its sentence, but one that has hung is not waited for. */
  const VOICE_MAY_TAKE = 2;

  const loops = untrack(() => !onward);
  const aloud = setting(loops ? 'loop-aloud' : 'film-aloud', !loops);
  const steps = $derived(chapters.flatMap((chapter) => chapter.entries.map((entry) => ({ chapter, entry }))));

  let place = $state(
    untrack(() =>
      Math.max(
        0,
        steps.findIndex(({ entry }) => entry.id === address.query('step')),
      ),
    ),
  );
  let paused = $state(false);
  let ended = $state(false);
  let choosing = $state(false);
  let hidden = $state(document.hidden);

  const { chapter, entry } = $derived(steps[place]);
  const playing = $derived(!paused && !ended && !choosing && !hidden);
  const length = $derived(duration(entry, lang()));
  const watch = new Stopwatch(
    () => place,
    () => playing,
  );
  const cover: CardsFigure = $derived({
    show: 'cards',
    cards: gameSpec(chapter.game).cards.covers.home,
    label: null,
    points: null,
    verdict: null,
  });
  const progress = $derived(
    sharesShown(
      chapters.map(({ entries }) => entries.length),
      place + (ended ? 1 : Math.min(1, watch.elapsed / length)),
    ),
  );

  function show(next: number) {
    ended = !loops && next >= steps.length;
    if (ended) return;
    place = Math.max(0, next) % steps.length;
    watch.elapsed = 0;
    // The place is in the address, so that it outlasts a reload.
    if (!loops) go(`${address.path}?step=${steps[place].entry.id}`, { replace: true });
  }

  /** A step that somebody has asked for is played, since its moves are what they want to see. */
  function play(next: number) {
    paused = choosing = false;
    show(next);
  }

  $effect(() => {
    const { elapsed } = watch;
    if (playing && elapsed >= (isSpeaking() ? VOICE_MAY_TAKE : 1) * length) untrack(() => show(place + 1));
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.metaKey || choosing) return;
    if (event.key === 'ArrowLeft') play(place - 1);
    if (event.key === 'ArrowRight') play(place + 1);
    if (event.key === ' ' && event.target === document.body) paused = !paused;
  }

  const chapterName = ({ game, title }: Chapter) =>
    loops ? `${t(`ui-${game}`)} · ${said(title)}` : said(title);
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />

<Screen
  {name}
  {back}
  {progress}
  data-testid="film"
  data-step={ended ? 'end' : entry.id}
  data-playing={playing}
>
  {#snippet bar()}
    <button class="chapter" data-testid="chapters" aria-haspopup="dialog" onclick={() => (choosing = true)}>
      <span>{chapterName(chapter)}</span><Icon name="down" size={16} />
    </button>
    <VoiceButton text={playing ? said(entry.say) : ''} bind:on={aloud.value} />
  {/snippet}

  <Slide announced={!playing}>
    {#snippet picture()}
      {#if ended}<Fitted game={chapter.game} figures={[cover]} />{:else}<Picture
          game={chapter.game}
          {entry}
          moves={movesMade(entry, lang(), watch.elapsed)}
        />{/if}
    {/snippet}
    {#if ended}
      <h2>{t('film-end')}</h2>
      <p>{t('film-end-detail')}</p>
    {:else}
      <div class="caption"><Caption game={chapter.game} step={entry} /></div>
      {#if place === 0}<MaySleep />{/if}
    {/if}
    {@render corner?.()}
  </Slide>

  {#snippet buttons()}
    {#if ended}
      <Button size="large" icon="again" label={t('film-again')} data-testid="again" onclick={() => play(0)} />
      <Button size="large" variant="primary" icon="cards" data-testid="to-guide" href={onward}>
        {t('film-to-guide')}
      </Button>
    {:else}
      <Button
        size="large"
        icon="first"
        label={t('film-back')}
        data-testid="step-back"
        onclick={() => play(place - 1)}
      />
      <Button
        size="large"
        icon={paused ? 'play' : 'pause'}
        data-testid="pause"
        onclick={() => (paused = !paused)}
      >
        {t(paused ? 'film-play' : 'film-pause')}
      </Button>
      <Button
        size="large"
        icon="last"
        label={t('film-forward')}
        data-testid="step-on"
        onclick={() => play(place + 1)}
      />
    {/if}
  {/snippet}
</Screen>

{#if choosing}
  <Sheet title={t('film-chapters')} onclose={() => (choosing = false)}>
    <div>
      {#each chapters as each (each)}
        <MenuItem
          icon={each === chapter ? 'eye' : 'play'}
          data-testid="chapter"
          onclick={() => play(steps.findIndex((step) => step.chapter === each))}
        >
          {chapterName(each)}
        </MenuItem>
      {/each}
      {#if onward}<MenuItem icon="cards" href={onward}>{t('film-to-guide')}</MenuItem>{/if}
    </div>
  </Sheet>
{/if}

<style>
  .chapter {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    min-height: var(--target);
    font-size: clamp(var(--text-m), 1.8vw, var(--text-xxl));
    font-weight: 700;
    text-align: start;
  }
  .chapter span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .caption {
    font-size: 1.1em;
    font-weight: 600;
  }
</style>
