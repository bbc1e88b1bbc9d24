import type { GameSpec } from '../../lib/game';
import { lazy } from '../../lib/lazy';
import type { PositionPart } from '../../lib/position';
import { loadWords } from '../../lib/words.svelte';
import { isTichuCard, nameCard } from './cards/notation';
import TichuCard from './cards/TichuCard.svelte';
import { DECLARATION } from './declaration';

export const tichu: GameSpec = {
  ...DECLARATION,
  cards: {
    Card: TichuCard,
    backColour: 'var(--card-back)',
    isCard: isTichuCard,
    name: nameCard,
    covers: {
      home: ['mahjong', 'dog', 'phoenix', 'dragon'],
      table: ['mahjong', 'phoenix', 'dragon'],
      pad: ['Kr', 'phoenix', 'dragon'],
      print: ['phoenix', 'dragon'],
    },
  },
  turns: 'anticlockwise',
  hasRounds: true,
  hasPasses: true,
  bestScore: 'highest',
  result: 'lead',
  forecast: 'points',
  botEdges: { beginner: -100, casual: -56, strong: 0, expert: 15 },
  // A first match is a short one.
  firstGame: { target: 300 },

  table: lazy(async () => {
    const [{ TABLE }] = await Promise.all([
      import('./table/part'),
      loadWords('rules', 'table', 'tichu', 'options'),
    ]);
    return TABLE;
  }),
  padRules: lazy(async () => (await import('./pad/rules')).PAD_RULES),
  padScreens: lazy(async () => (await import('./pad/screens')).PAD_SCREENS),
  referee: lazy(async () => (await import('./referee/Referee.svelte')).default),
  hand: lazy(async () => (await import('./referee/Hand.svelte')).default),
  position: lazy(async () => (await import('./position/part')).POSITION as PositionPart),
  figure: lazy(async () => (await import('./figures/Figure.svelte')).default),
};
