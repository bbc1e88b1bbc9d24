// Tichu's keyboard shortcuts, and the gestures that are listed with them.
import type { Arrangement } from '../../../lib/table/arrangement.svelte';
import { focusCard } from '../../../ui/table/hand-gestures';
import { press, type Shortcut } from '../../../ui/table/keys';
import { tichuFace } from '../cards/notation';
import type { Draft } from './draft.svelte';
import type { Seating } from './seating';

const RANK_KEYS = [...'234567890JQKA'];
const GESTURES = ['sweep', 'drag', 'group', 'ahead', 'pass'].map((name) => `tichu-gesture-${name}`);

export function controls(table: Seating, draft: Draft, hand: Arrangement, openLog: () => void) {
  const exchanging = () => table.view.phase === 'exchange';

  /** Each press adds one of `cards`, or with `inTurn` takes it for the last. After the last, none is left. */
  function selectNext(cards: string[], inTurn: boolean) {
    if (table.view.phase === 'grand' || (exchanging() && !table.myTurn)) return;
    const free = cards.filter((card) => !Object.values(draft.placed).includes(card) || !exchanging());
    const chosen = free.filter((card) => draft.selected.includes(card));
    const others = draft.selected.filter((card) => !free.includes(card));
    const replaces = inTurn || exchanging();
    const next = replaces
      ? free.at(free.indexOf(chosen[0]) + 1)
      : free.find((card) => !chosen.includes(card));
    if (next && exchanging()) return draft.tapCard(next);
    pickedByEnter = [];
    draft.select(next ? [...others, ...(replaces ? [] : chosen), next] : others);
    focusCard(next ?? others[0]);
  }

  function selectRank(key: string) {
    const rank = RANK_KEYS.indexOf(key) + 2;
    const cards = hand.cards.filter((card) => tichuFace(card).rank === rank);
    selectNext(cards, false);
  }

  function selectSpecial() {
    const cards = hand.cards.filter((card) => tichuFace(card).special);
    selectNext(cards, true);
  }

  let pickedByEnter: string[] = [];

  /** On any other control Enter is a tap, and so it is on a card, unless that was selected in another way. */
  function play() {
    const focused = document.activeElement as HTMLElement;
    const card = focused.dataset.card ?? '';
    pickedByEnter = pickedByEnter.filter((each) => draft.selected.includes(each));
    if (!draft.selected.includes(card)) pickedByEnter.push(card);
    const plays = focused === document.body || !pickedByEnter.includes(card);
    return plays && draft.selected.length > 0 && !exchanging() && press('play')();
  }

  function bomb() {
    press('bomb')();
    pickedByEnter = [];
    focusCard(draft.selected[0]);
  }

  function group() {
    if (draft.selected.length < 2) return;
    hand.move(draft.selected, 0);
    draft.select([]);
  }

  const shortcuts: Shortcut[] = [
    { keys: RANK_KEYS, shown: ['2–0', 'J', 'Q', 'K', 'A'], does: 'tichu-key-rank', run: selectRank },
    { keys: ['1'], does: 'tichu-key-special', run: selectSpecial },
    { keys: ['Space'], does: 'tichu-key-select' },
    { keys: ['Enter'], does: 'tichu-key-play', run: play },
    { keys: ['P'], does: 'tichu-pass', run: press('pass') },
    { keys: ['W'], does: 'tichu-key-pass-trick', run: press('pass-trick') },
    { keys: ['B'], does: 'tichu-bomb', run: bomb },
    { keys: ['T'], does: 'tichu-key-call', run: press('tichu', 'grand') },
    { keys: ['N'], does: 'tichu-key-next', run: press('no-grand', 'skip') },
    { keys: ['G'], does: 'tichu-key-group', run: group },
    { keys: ['S'], does: 'table-key-sort', run: () => hand.sort(hand.nextSort) },
    { keys: ['L'], does: 'table-key-log', run: openLog },
  ];
  return { shortcuts, gestures: GESTURES };
}
