<!-- @component A lesson on the game's own table screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { load, said, type Lesson } from '../../../lib/content';
  import type { Course } from '../../../lib/wire';
  import type { TablePart } from '../../../lib/game';
  import { go } from '../../../lib/router.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import MenuItem from '../../../ui/table/MenuItem.svelte';
  import { cafe, houseMaterial } from '../../house';
  import FirstGame from '../FirstGame.svelte';
  import { lessonPath } from '../paths';
  import { noteDone, noteStep, progressIn } from '../progress';
  import { LessonRun } from './run.svelte';
  import Strip from './Strip.svelte';

  interface Props {
    game: string;
    id: string;
    course: Course;
    lesson: Lesson;
    table: TablePart;
  }

  let { game, id, course, lesson, table }: Props = $props();

  const left = untrack(() => progressIn(game).at);
  let run = $state.raw(
    untrack(() => new LessonRun(table, lesson, left?.lesson === id ? left.step : undefined)),
  );
  let finished = $state(false);

  const isPuzzle = $derived(course.puzzles.some((each) => each.id === id));
  const series = $derived(isPuzzle ? course.puzzles : course.lessons);
  const place = $derived(series.findIndex((each) => each.id === id));
  const following = $derived(series.at(place + 1));
  const heading = $derived(
    t(isPuzzle ? 'lesson-puzzle-heading' : 'lesson-heading', {
      number: place + 1,
      count: series.length,
      title: said(lesson.title),
    }),
  );

  $effect(() => {
    if (run.atEnd) noteDone(game, id);
    else noteStep(game, id, run.step.id);
  });
  $effect(() => {
    const current = run;
    return () => current.stop();
  });
  $effect(() => {
    // Fetched ahead, so that one lesson runs into the next.
    if (following) load(game, `lessons/${following.id}`).catch(() => {});
  });

  // A lesson teaches the book's rules, and says so at a step that is different at this café.
  const house = $derived(houseMaterial(game, cafe()).catch(() => undefined));
  const step = $derived(`${id}/${run.step.id}`);
  $effect(() => void tellHouseRules(step));

  async function tellHouseRules(at: string) {
    const rules = (await house)?.rules.filter(({ lessons }) => lessons.includes(at)) ?? [];
    if (rules.length) toast(t('house-in-lesson', { rule: rules.map(({ say }) => said(say)).join(' ') }));
  }

  function onnext() {
    if (!run.atEnd) run.next();
    else if (following) go(lessonPath(game, following.id), { replace: true });
    else finished = true;
  }
</script>

{#key run}
  <table.Screen driver={run} pointed={run.pointed} showResults={false} back="#/learn/{game}">
    {#snippet guide()}<Strip {run} {heading} steps={lesson.steps.length} {onnext} />{/snippet}
    {#snippet menu()}
      <MenuItem icon="again" data-testid="restart" onclick={() => (run = new LessonRun(table, lesson))}>
        {t('lesson-restart')}
      </MenuItem>
      <MenuItem icon="learn" href="#/learn/{game}">{t('lesson-all')}</MenuItem>
    {/snippet}
  </table.Screen>
{/key}

{#if finished}
  {const puzzle = $derived(isPuzzle ? undefined : course.puzzles.at(0))}
  <Sheet title={t(isPuzzle ? 'lesson-puzzles-done' : 'lesson-all-done')} onclose={() => (finished = false)}>
    <p>{t(isPuzzle ? 'lesson-puzzles-done-detail' : 'lesson-all-done-detail')}</p>
    {#if puzzle}
      <Button
        variant="primary"
        size="large"
        icon="hint"
        data-testid="to-puzzles"
        href="#{lessonPath(game, puzzle.id)}"
      >
        {t('lesson-to-puzzles', { count: course.puzzles.length })}
      </Button>
    {/if}
    <FirstGame {game} variant={puzzle ? 'plain' : 'primary'} />
    <Button variant="ghost" href="#/learn/{game}">{t('lesson-all')}</Button>
  </Sheet>
{/if}

<style>
  /* A glow alone is hard to place among cards that touch, so the others step back until they are picked. */
  :global(
    main:has([data-testid='lesson']):has([data-card] .pointed)
      [data-card]:not([aria-pressed='true'], :has(.pointed))
  ) {
    filter: brightness(0.75);
  }
</style>
