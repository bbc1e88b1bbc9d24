// A set's things in words.

import { gameSpec } from '../../games';
import { notableOptions } from '../../lib/declaration';
import { TABLE_OPTION_WORDS } from '../../lib/option-words';
import type { SetInfo, SetRow } from '../../lib/wire';
import { lang, t } from '../../lib/words.svelte';

export const rowsOf = ({ tables }: SetInfo) => tables.flatMap(({ rows }) => rows);

export function nameOf({ name, number }: Pick<SetRow, 'name' | 'number'>): string {
  if (!name) return t('ui-guest-name', { number });
  return number > 1 ? `${name} (${number})` : name;
}

export function titleOf(set: SetInfo): string {
  const game = t(`ui-${set.game}`);
  if (set.kind !== 'challenge') return set.title || t(`sets-title-${set.kind}`, { game });
  const first = rowsOf(set).find(({ original }) => original);
  if (first?.mine ?? set.knows_cards) return t('sets-title-own-challenge');
  return first?.name ? t('sets-title-challenge', { name: first.name }) : t('sets-title-nameless-challenge');
}

export function daysOf({ day, kind }: SetInfo): string {
  if (!day) return '';
  const [first, last] = [new Date(`${day}T12:00`), new Date(`${day}T12:00`)];
  last.setDate(last.getDate() + (kind === 'weekly' ? 6 : 0));
  return new Intl.DateTimeFormat(lang(), { dateStyle: 'medium' }).formatRange(first, last);
}

export function conditionsOf({ game, deals, levels, seat, hints, options }: SetInfo): string {
  const spec = gameSpec(game);
  const bots = [...new Set(levels.filter((_, each) => each !== seat))].map((level) => t(`ui-level-${level}`));
  // A deal is one round, whatever these say.
  const ofMatchLength = spec.options.flatMap((it) =>
    'replaces' in it && it.replaces ? [it.name, it.replaces] : [],
  );
  return [
    t('sets-deals', { count: deals }),
    ...(levels.length === spec.players.usual ? [] : [t('sets-seats', { count: levels.length })]),
    t('sets-bots', { levels: bots.join(', ') }),
    t(hints ? 'sets-with-hints' : 'sets-no-hints'),
    ...notableOptions(spec, levels.length, options)
      .filter(({ name }) => !ofMatchLength.includes(name))
      .map((option) => TABLE_OPTION_WORDS.summary(option, options[option.name])),
  ].join(' · ');
}

/** The reader's lead over par in all the deals that they have finished. Undefined before the first. */
export function againstPar(set: SetInfo): string | undefined {
  const totals = rowsOf(set).flatMap(({ mine, total }) => (mine ? (total ?? []) : []));
  if (!totals.length) return undefined;
  const lead = totals.reduce((sum, total) => sum + total);
  return t(`sets-par-${lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level'}`, { points: Math.abs(lead) });
}

/** Who is first among those who have played every deal under the same conditions, if there are two. */
export function leaderIn({ deals, tables }: SetInfo): string | undefined {
  const ranked = tables.filter(({ weights }) => weights);
  const table = ranked.find(({ rows }) => rows.some(({ mine }) => mine)) ?? ranked.at(0);
  const [first, second] = table?.rows.filter(({ counted }) => counted === deals) ?? [];
  if (!second) return undefined;
  const points = (first.total ?? 0) - (second.total ?? 0);
  if (!points) return t('sets-lead-shared');
  return t(first.mine ? 'sets-lead-own' : 'sets-lead', { name: nameOf(first), points });
}
