<!-- @component Asks which of the rounds in doubt were played. -->
<script lang="ts">
  import { describeRound, roundName, timeOf } from '../../lib/pad/describe';
  import type { Line } from '../../lib/pad/lines';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Asking from '../../ui/Asking.svelte';

  let { pad }: { pad: Pad } = $props();

  const { match, lines, question } = $derived(pad.reading);
  const number = $derived(1 + lines.slice(0, lines.indexOf(question[0])).filter((it) => it.counts).length);
  const round = $derived(roundName(pad.game, number));
  const words = (line: Line) => describeRound(match, line.round);
  const ask = (id: string, more = {}) => t(id, { round, game: pad.game, ...more });

  /** The usual questions, which take one tap. */
  const short = $derived.by(() => {
    const [one, other, ...more] = question;
    if (!other) {
      const answers = [
        { label: t('pad-ask-keep', { score: words(one) }), played: [one] },
        { label: t('pad-ask-drop'), played: [] },
      ];
      return { title: ask('pad-ask-deleted'), detail: t('pad-ask-deleted-detail'), answers };
    }
    if (more.length || question.some(({ entry }) => entry.isRemoval)) return undefined;
    const both = { label: ask('pad-ask-both'), played: question };
    if (pad.rules.agree(one.round, other.round, pad.setup)) {
      const answers = [{ label: ask('pad-ask-once'), played: [one] }, both];
      return {
        title: ask('pad-ask-twice'),
        detail: ask('pad-ask-twice-detail', { score: words(one) }),
        answers,
      };
    }
    const answers = question.map((line) => ({
      label: t('pad-ask-only', { score: words(line) }),
      played: [line],
    }));
    return { title: ask('pad-ask-which'), detail: t('pad-ask-which-detail'), answers: [...answers, both] };
  });

  let wantsList = $state(false);
  let ticks = $state<Record<string, boolean>>({});
  const keyOf = (line: Line) => `${line.entry.id} ${JSON.stringify(line.round)}`;
  const isTicked = (line: Line) => ticks[keyOf(line)] ?? line.counts;
  const ticked = $derived(question.filter(isTicked));
  const isGuess = (played: Line[]) => question.every((line) => line.counts === played.includes(line));
</script>

{#if short && !wantsList}
  {#key question.map(keyOf).join()}
    <Asking title={short.title} detail={short.detail}>
      {#each short.answers as { label, played }, index (index)}
        <Button onclick={() => pad.answer(played)}>
          <span>
            {label}{#if isGuess(played)}
              <small class="muted">{t('pad-ask-for-now')}</small>{/if}
          </span>
        </Button>
      {/each}
      {#if question.length > 1}
        <Button variant="ghost" onclick={() => (wantsList = true)}>{t('pad-ask-other')}</Button>
      {/if}
    </Asking>
  {/key}
{:else}
  <Asking title={ask('pad-ask-list')} detail={ask('pad-ask-list-detail')}>
    {#each question as line (keyOf(line))}
      <Switch
        checked={isTicked(line)}
        onchange={(on) => (ticks[keyOf(line)] = on)}
        label={words(line)}
        detail={t(line.entry.isRemoval ? 'pad-deleted-at' : 'pad-entered-at', {
          time: timeOf(line.entry.at),
        })}
      />
    {/each}
    <Button variant="primary" onclick={() => pad.answer(ticked)}>
      {ask('pad-ask-confirm', { count: ticked.length })}
    </Button>
  </Asking>
{/if}

<style>
  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
