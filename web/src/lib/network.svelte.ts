const RETRY_MS = 2000;

/** False in the exported static site, where nobody can play or score together. */
export const hasServer = !document.querySelector('meta[name="hanpan-static"]');

/** A copy's owner may name the server on which its visitors play with friends. */
export const namedServer = document.querySelector('meta[name="hanpan-static"]')?.getAttribute('content');
/** A tunnel's address lasts for an evening, and what a browser stores at it cannot be read at the next. */
export const atTunnel = hasServer && location.hostname.endsWith('.trycloudflare.com');

let online = $state(true);
let socketLost = $state(false);
let unneeded = $state(0);
let tooOld = $state(false);
let recovery: Promise<void> | undefined;

export async function siteAnswers(): Promise<boolean> {
  try {
    const probe = hasServer ? 'healthz' : 'icon.svg';
    const response = await fetch(probe, { cache: 'no-store', signal: AbortSignal.timeout(2 * RETRY_MS) });
    return response.ok;
  } catch {
    return false;
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      window.removeEventListener('online', wake);
      resolve();
    };
    window.addEventListener('online', wake);
    setTimeout(wake, RETRY_MS);
  });
}

async function recover(): Promise<void> {
  online = false;
  do await pause();
  while (!(await siteAnswers()));
  online = true;
  recovery = undefined;
}

export const network = {
  get online() {
    return unneeded > 0 || (online && !socketLost);
  },
  /** The site has a later release, with which this page cannot go on. */
  get tooOld() {
    return tooOld;
  },
  askToReload(): void {
    tooOld = true;
  },
  /** For a page that needs no network: no loss is shown until the returned function is called. */
  doWithout(): () => void {
    unneeded += 1;
    return () => (unneeded -= 1);
  },
  /** Shows the banner for a socket that reconnects by itself, until the returned function is called. */
  showLost(): () => void {
    socketLost = true;
    return () => (socketLost = false);
  },
  /** Reports a lost connection, which shows the banner, and resolves when the site answers again. */
  whenBack(): Promise<void> {
    return (recovery ??= recover());
  },
};

/** A laptop with its Wi-Fi off calls itself offline, and still reaches a server of its own. */
async function check(): Promise<void> {
  if (!(await siteAnswers())) await network.whenBack();
}

// The static site works offline, so it speaks of the network only when something fails to arrive.
if (hasServer) {
  window.addEventListener('offline', check);
  if (!navigator.onLine) check();
}
