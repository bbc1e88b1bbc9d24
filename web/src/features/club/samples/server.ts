// For tests: a server. Clubs are served by the real code, in Python. Pads are only kept and handed on.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { python } from '../../../../scripts/python';
import type { ApiOptions } from '../../../lib/api';
import { missingFrom, type Edit } from '../../../lib/log/edits';

export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly params = {},
    readonly status = 0,
  ) {
    super(code);
  }
}

export class Server {
  #process = spawn(python, ['-m', 'tests.support.club_server'], {
    cwd: '..',
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  #lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  #pads = new Map<string, { game?: string; edits: Edit[] }>();
  #savedPads = this.#pads;

  async #ask(keys: string, body?: unknown): Promise<unknown> {
    this.#process.stdin.write(`${keys}\t${JSON.stringify(body ?? {})}\n`);
    const line: string = (await this.#lines.next()).value;
    const [status, answer] = [Number(line.slice(0, 3)), JSON.parse(line.slice(4))];
    if (status !== 200) throw new ApiError(answer.code, {}, status);
    return answer;
  }

  async answer(path: string, { headers, body }: ApiOptions): Promise<unknown> {
    const keys = headers!['Hanpan-Keys'];
    if (path === '/club') return this.#ask(keys, body);
    const sent = body as { game?: string; edits?: Edit[] };
    const { game, edits: before } = this.#pads.get(keys) ?? { game: sent.game, edits: [] };
    const edits = [...before, ...missingFrom(before, sent.edits ?? [])];
    if (!edits.length) throw new ApiError('pad_not_found', {}, 404);
    this.#pads.set(keys, { game, edits });
    return { game, edits, cursor: '', whole: true, refused: {} };
  }

  async reset(): Promise<void> {
    this.#pads = new Map();
    await this.#ask('reset');
  }

  async backUp(): Promise<void> {
    this.#savedPads = new Map(this.#pads);
    await this.#ask('backup');
  }

  async restore(): Promise<void> {
    this.#pads = new Map(this.#savedPads);
    await this.#ask('restore');
  }

  stop(): void {
    this.#process.stdin.end();
  }
}
