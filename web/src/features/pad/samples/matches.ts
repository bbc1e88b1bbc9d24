import { PAD_RULES as PARADE } from '../../../games/parade/pad/rules';
import { PAD_RULES as TICHU } from '../../../games/tichu/pad/rules';
import type { Match } from '../../../lib/pad/match';

/** What `export-1.json` holds, and the two CSV files between them. */
export const TICHU_MATCHES: Match[] = [
  {
    rules: TICHU,
    started: Date.UTC(2026, 2, 14, 9, 30),
    setup: { players: ['민수', '=1+1', '지민', '<b>'], target: 1000 },
    rounds: [
      { card_points: [75, 25], calls: [100, 0, 0, 0], first: 0 },
      { card_points: [200, 0], calls: [0, 100, 0, 200], first: null },
      { card_points: [-25, 125], calls: [0, 0, 0, 0], first: null },
    ],
  },
  {
    rules: TICHU,
    started: Date.UTC(2026, 2, 15, 11, 0),
    setup: { players: ['Kim, "Jo"', '', "'t Hart", '007'], target: 500 },
    rounds: [],
  },
];

export const PARADE_MATCHES: Match[] = [
  {
    rules: PARADE,
    started: Date.UTC(2026, 2, 16, 12, 0),
    setup: { players: ['지민', 'Ben', ''], two_player_lead: true },
    rounds: [
      { collections: ['r6 r7 r8 r9', 'r3 g9', 'b1 b2 b3 b4 b5'] },
      { collections: ['k0 y10', 'k4 k5 p2', 'p1 g3'] },
    ],
  },
  {
    rules: PARADE,
    started: Date.UTC(2026, 2, 17, 12, 0),
    setup: { players: ['Ana', 'Ben'], two_player_lead: false },
    rounds: [{ collections: ['r8 r9', 'r1 b3'] }],
  },
];

/** What `export-2.json` and `export-2.csv` hold: Zoe has taken over from Sam, and a question is open. */
export const TAKEN_OVER: Match = {
  rules: TICHU,
  id: '0123456789e01234',
  started: Date.UTC(2026, 11, 24, 18, 0),
  setup: { players: ['Zoe', 'Ben', '지민', 'Dan'], target: 1000 },
  rounds: [
    { card_points: [75, 25], calls: [100, 0, 0, 0], first: 0 },
    { card_points: [60, 40], calls: [0, 0, 0, 0], first: null },
  ],
  lineups: [
    ['Sam', 'Ben', '지민', 'Dan'],
    ['Zoe', 'Ben', '지민', 'Dan'],
  ],
  question: { unsure: [1], uncounted: [{ card_points: [65, 35], calls: [0, 0, 0, 0], first: null }] },
};
