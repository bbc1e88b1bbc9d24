// The result as a picture, in the colours of the table.

import { numeral } from '../../lib/numbers';
import { announcement, dayOf, ranking, sideNames } from '../../lib/pad/describe';
import { standingOf, type Match } from '../../lib/pad/match';
import { t } from '../../lib/words.svelte';
import { LINES, plot, type Box } from './chart';

const WIDTH = 1080;
const MARGIN = 72;
const HEAD = 250;
const ROW = 128;
const CHART = 420;
const FOOT = 110;

interface Lettering {
  size: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
  /** The text is made smaller until it fits this width. */
  within?: number;
}

class Painter {
  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly tokens: CSSStyleDeclaration,
  ) {}

  token(name: string): string {
    return this.tokens.getPropertyValue(name).trim();
  }

  write(text: string, x: number, y: number, lettering: Lettering): void {
    const { size, weight = 700, colour = '--text', align = 'left', within = WIDTH - 2 * MARGIN } = lettering;
    const font = (pixels: number) => `${weight} ${pixels}px ${this.token('--font')}`;
    this.pen.font = font(size);
    this.pen.font = font(Math.floor(size * Math.min(1, within / this.pen.measureText(text).width)));
    this.pen.fillStyle = this.token(colour);
    this.pen.textAlign = align;
    this.pen.textBaseline = 'middle';
    this.pen.fillText(text, x, y);
  }

  line(corners: number[][], colour: string, width: number, dash: number[] = []): void {
    this.pen.beginPath();
    for (const [x, y] of corners) this.pen.lineTo(x, y);
    this.pen.setLineDash(dash.map((length) => (length * width) / 3));
    Object.assign(this.pen, {
      strokeStyle: this.token(colour),
      lineWidth: width,
      lineCap: 'round',
      lineJoin: 'round',
    });
    this.pen.stroke();
  }

  panel(top: number, height: number): void {
    this.pen.beginPath();
    this.pen.roundRect(MARGIN, top, WIDTH - 2 * MARGIN, height, 28);
    this.pen.fillStyle = this.token('--surface');
    this.pen.fill();
  }
}

function drawTotals(painter: Painter, match: Match): void {
  const { totals, places, winners } = standingOf(match);
  const names = sideNames(match);
  for (const [index, side] of ranking(places).entries()) {
    const top = HEAD + index * ROW;
    const middle = top + (ROW - 16) / 2;
    const colour = winners.includes(side) ? '--accent-text' : '--text';
    painter.panel(top, ROW - 16);
    painter.line(
      [
        [MARGIN + 36, middle],
        [MARGIN + 100, middle],
      ],
      LINES[side].colour,
      7,
      LINES[side].dash,
    );
    painter.write(names[side], MARGIN + 128, middle, { size: 48, colour, within: 540 });
    const total = { size: 84, weight: 900, colour, align: 'right', within: 220 } as const;
    painter.write(numeral(totals[side]), WIDTH - MARGIN - 32, middle, total);
  }
}

function drawChart(painter: Painter, match: Match, box: Box): void {
  const { lines, levels, rounds } = plot(match, box);
  const small = { size: 26, weight: 400, colour: '--muted' };
  for (const { value, y } of levels) {
    painter.line(
      [
        [box.left, y],
        [box.right, y],
      ],
      '--line',
      2,
    );
    painter.write(numeral(value), box.left - 16, y, { ...small, align: 'right' });
  }
  for (const { number, x } of rounds)
    painter.write(String(number), x, box.bottom + 32, { ...small, align: 'center' });
  for (const [side, corners] of lines.entries())
    painter.line(corners, LINES[side].colour, 7, LINES[side].dash);
}

/** Draws on a canvas of the class `felt` that is in the page, since that is where it finds its colours. */
export function drawResult(canvas: HTMLCanvasElement, match: Match): void {
  const chartTop = HEAD + ROW * standingOf(match).sides.length;
  const hasChart = match.rounds.length > 1;
  canvas.width = WIDTH;
  canvas.height = chartTop + (hasChart ? CHART : 0) + FOOT;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const painter = new Painter(pen, getComputedStyle(canvas));

  const felt = pen.createLinearGradient(0, 0, 0, canvas.height);
  felt.addColorStop(0, painter.token('--felt-light'));
  felt.addColorStop(1, painter.token('--felt-dark'));
  pen.fillStyle = felt;
  pen.fillRect(0, 0, WIDTH, canvas.height);

  painter.write(t(`ui-${match.rules.game}`), MARGIN, 96, { size: 72, weight: 900 });
  painter.write(dayOf(match.started), WIDTH - MARGIN, 100, {
    size: 34,
    weight: 400,
    colour: '--muted',
    align: 'right',
  });
  const headline = announcement(match) || t('pad-so-far', { count: match.rounds.length });
  painter.write(headline, MARGIN, 186, { size: 48, colour: '--accent-text' });
  drawTotals(painter, match);
  if (hasChart) {
    drawChart(painter, match, {
      left: MARGIN + 84,
      top: chartTop + 40,
      right: WIDTH - MARGIN - 8,
      bottom: chartTop + CHART - 40,
    });
  }
  painter.write(t('app-name'), WIDTH / 2, canvas.height - FOOT / 2, {
    size: 32,
    colour: '--muted',
    align: 'center',
  });
}
