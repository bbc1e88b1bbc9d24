import { api, ApiError, explain } from './api';
import { lang } from './words.svelte';

/** What `hanpan judge batch` answers in any game. A game's referee extends it, with optional fields only. */
export interface Answer {
  message?: string;
  error?: string;
  reason?: string;
}

/** Cards that are tapped in quick succession make one question. */
const SETTLE_MS = 150;

function failure(error: unknown): Answer {
  return { error: explain(error), reason: error instanceof ApiError ? error.code : undefined };
}

/** The judge's answer to the present question, and never to an earlier one. Call it as a component is made. */
export function ruling<A extends Answer>(question: () => object | undefined): { readonly answer?: A } {
  const asked = $derived(JSON.stringify([lang(), question() ?? null]));
  let latest = $state.raw<{ asked: string; answer: A }>();

  $effect(() => {
    const own = asked;
    const [language, body] = JSON.parse(own);
    if (!body) return;
    const outdated = new AbortController();
    const timer = setTimeout(async () => {
      const answer = await api<A>(`/judge?lang=${language}`, {
        body,
        resume: true,
        signal: outdated.signal,
      }).catch((error) => (outdated.signal.aborted ? undefined : (failure(error) as A)));
      if (answer && !outdated.signal.aborted) latest = { asked: own, answer };
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  });

  return {
    get answer() {
      return latest?.asked === asked ? latest.answer : undefined;
    },
  };
}
