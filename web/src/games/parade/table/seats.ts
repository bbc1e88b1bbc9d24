import type { Player } from '../../../lib/table/driver';
import type { ParadeView } from '../../../lib/wire';
import { paradeFace } from '../cards/notation';

/** The seats in turn order, ending with the viewer's own, which is then the nearest to their hand. */
export function seatOrder({ seat, collections }: ParadeView): number[] {
  const first = seat === null ? 0 : seat + 1;
  return collections.map((_, index) => (first + index) % collections.length);
}

/** What a message needs to speak of a seat: by name, or as "you". */
export function who(seat: number, view: ParadeView, players: Player[]) {
  return { name: players[seat].name, who: seat === view.seat ? 'you' : 'other' };
}

export function ofColour(cards: string[], colour: string): string[] {
  return cards.filter((card) => paradeFace(card).colour === colour);
}
