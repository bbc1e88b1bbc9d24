import { seatName } from '../../lib/table/names';
import type { Frame } from '../../lib/wire';
import { t } from '../../lib/words.svelte';

type Seen = Pick<Frame, 'seat' | 'table'>;

/** What has happened to the table's people between two frames, as sentences for the reader of `now`. */
export function news(was: Seen, now: Seen): string[] {
  const [before, after] = [was.table, now.table];
  const name = (seat: number) => seatName(after.seats[seat], seat, after.seats);
  const told: string[] = [];

  if (after.stage === 'playing' && before.stage === 'playing') {
    for (const { visitor, seat, why } of after.former) {
      const isNew = !before.former.some((each) => each.visitor === visitor);
      if (isNew && seat !== null && seat !== was.seat && seat !== now.seat) {
        told.push(t(`table-news-${why}`, { name: seatName(before.seats[seat], seat) }));
      }
    }
    for (const [seat, { kind, covered }] of after.seats.entries()) {
      if (seat === now.seat) continue;
      if (kind === 'person' && before.seats[seat].kind === 'bot')
        told.push(t('table-news-joined', { name: name(seat) }));
      if (covered && !before.seats[seat].covered) told.push(t('table-news-covered', { name: name(seat) }));
    }
    for (const { seat, why } of after.stand_ins.slice(before.stand_ins.length)) {
      if (why !== 'clock') continue;
      told.push(seat === now.seat ? t('table-news-your-clock') : t('table-news-clock', { name: name(seat) }));
    }
  }
  if (now.seat !== null && was.seat !== null && now.seat === after.host && was.seat !== before.host) {
    told.push(t('table-news-you-host'));
  }
  return told;
}
