import { EngineFailure } from './engine/failure';
import { isForEngine } from './engine/routing';
import { credentials } from './identity';
import { network } from './network.svelte';
import { TOO_OLD } from './version';
import { hasMessage, loadWords, refusalText, t, type Params } from './words.svelte';

/** A refusal or a lost connection (`code` is then `offline`). `message` is a sentence for the player. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
    readonly status = 0,
  ) {
    super(code === 'offline' ? t('error-offline') : refusalText({ code, params }));
  }
}

export interface ApiOptions {
  /** GET by default, or POST when there is a body. */
  method?: string;
  /** Sent as JSON; a Blob or a File is sent as it is. */
  body?: unknown;
  /** Waits out a lost connection and asks again. Only for a request that is safe to repeat. */
  resume?: boolean;
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

/** What a proxy answers while the server behind it is away. */
export const GATEWAY_ERRORS = [502, 503, 504, 530];

async function refusalIn(response: Response): Promise<ApiError> {
  const answer = await response.json().catch(() => null);
  if (typeof answer?.code !== 'string') {
    const code = GATEWAY_ERRORS.includes(response.status) ? 'offline' : `http_${response.status}`;
    return new ApiError(code, {}, response.status);
  }
  return refusal(answer.code, answer.params, response.status);
}

async function refusal(code: string, params?: Params, status?: number): Promise<ApiError> {
  if (code === TOO_OLD) network.askToReload();
  if (!hasMessage(`refusal-${code}`)) await loadWords('rules', 'server').catch(() => {});
  return new ApiError(code, params, status);
}

async function send(path: string, options: ApiOptions, toEngine: boolean): Promise<Response | ApiError> {
  const { body, method = body === undefined ? 'GET' : 'POST', signal } = options;
  const isJson = body !== undefined && !(body instanceof Blob);
  const content = isJson ? JSON.stringify(body) : (body as Blob | undefined);
  try {
    const response = toEngine
      ? await (await import('./engine/engine')).ask(method, path, content ?? '', signal)
      : await fetch(`_api${path}`, {
          method,
          body: content,
          headers: {
            ...options.headers,
            ...credentials(),
            ...(isJson && { 'Content-Type': 'application/json' }),
          },
          signal,
        });
    return response.ok ? response : await refusalIn(response);
  } catch (error) {
    if (signal?.aborted) throw error;
    const waitsForIt = options.resume && error instanceof EngineFailure && error.code === 'engine_download';
    return error instanceof EngineFailure && !waitsForIt ? refusal(error.code) : new ApiError('offline');
  }
}

/** The response of `/_api` + `path`, from the server or the engine, for answers that are not JSON. Throws an ApiError. */
export async function request(path: string, options: ApiOptions = {}): Promise<Response> {
  for (;;) {
    const toEngine = await isForEngine(path, options.body);
    const result = await send(path, options, toEngine);
    if (result instanceof Response) return result;
    if (result.code !== 'offline') throw result;
    const back = network.whenBack();
    // With the network known to be down, the engine may answer in the server's place.
    if (!toEngine && (await isForEngine(path, options.body))) continue;
    if (!options.resume) throw result;
    await back;
  }
}

/** The JSON answer of `/_api` + `path`, as in `api('/tables', { body })`. Throws an ApiError. */
export async function api<T>(path: string, options: ApiOptions = {}): Promise<T> {
  const response = await request(path, options);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** The sentence for anything that was thrown. */
export function explain(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  console.error(error);
  return t('error-unknown', { code: error instanceof Error ? error.name : 'unknown' });
}
