import type { GameSpec } from '../../lib/game';
import { lazy } from '../../lib/lazy';
import type { PositionPart } from '../../lib/position';
import { loadWords } from '../../lib/words.svelte';
import { isParadeCard, nameCard } from './cards/notation';
import ParadeCard from './cards/ParadeCard.svelte';
import { DECLARATION } from './declaration';

export const parade: GameSpec = {
  ...DECLARATION,
  cards: {
    Card: ParadeCard,
    backColour: 'var(--card-back-parade)',
    isCard: isParadeCard,
    name: nameCard,
    covers: {
      home: ['b2', 'g9', 'y5', 'r7'],
      table: ['b7', 'y0', 'r3'],
      pad: ['y2', 'b7', 'r10'],
      print: ['b2', 'y5'],
    },
  },
  turns: 'clockwise',
  hasRounds: false,
  bestScore: 'lowest',
  result: 'score',
  forecast: 'outlook',
  botEdges: { beginner: -16, casual: -9, strong: 0, expert: 0.1 },
  printedAid: { cardWidth: '16mm', fontSize: '1.24em' },

  table: lazy(async () => {
    const [{ TABLE }] = await Promise.all([import('./table/part'), loadWords('rules', 'table', 'parade')]);
    return TABLE;
  }),
  padRules: lazy(async () => (await import('./pad/rules')).PAD_RULES),
  padScreens: lazy(async () => (await import('./pad/screens')).PAD_SCREENS),
  referee: lazy(async () => (await import('./referee/Referee.svelte')).default),
  hand: lazy(async () => (await import('./referee/Hand.svelte')).default),
  position: lazy(async () => (await import('./position/part')).POSITION as PositionPart),
  figure: lazy(async () => (await import('./figures/Figure.svelte')).default),
};
