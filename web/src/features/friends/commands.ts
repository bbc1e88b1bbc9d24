// What to paste into a terminal to get from nothing to a shared server.

export const SYSTEMS = { windows: 'Windows', mac: 'Mac', linux: 'Linux' };
export type System = keyof typeof SYSTEMS;

const UV = 'curl -LsSf https://astral.sh/uv/install.sh | sh';
const CLOUDFLARED = 'https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared';
const PROCESSOR = "$(uname -m | sed 's/x86_64/amd64/;s/aarch64/arm64/')";
/** uv's installer puts this folder on the PATH, so that no password is needed. */
const BIN = '~/.local/bin';

export const INSTALL: Record<System, string> = {
  windows: 'winget install -e --id astral-sh.uv; winget install -e --id Cloudflare.cloudflared',
  mac: `${UV} && curl -fL "${CLOUDFLARED}-darwin-${PROCESSOR}.tgz" | tar xz -C ${BIN}`,
  linux: `${UV} && curl -fL "${CLOUDFLARED}-linux-${PROCESSOR}" -o ${BIN}/cloudflared && chmod +x ${BIN}/cloudflared`,
};

export function likelySystem(): System {
  if (/Macintosh|iPhone|iPad/.test(navigator.userAgent)) return 'mac';
  return /X11/.test(navigator.userAgent) ? 'linux' : 'windows';
}

/** The exported site carries Hanpan's wheel. The bare name would fetch somebody else's package from PyPI. */
export function serveCommand(lang: string): string {
  const wheel = document.querySelector('meta[name="hanpan-wheel"]')?.getAttribute('content') ?? '';
  // A shell would act on a `$` or a `!` in the site's path.
  const link = new URL(wheel, location.href).href.replace(
    /[$!]/g,
    (it) => `%${it.charCodeAt(0).toString(16)}`,
  );
  return `uvx --python 3.11 --from "${link}" hanpan serve --share --lang ${lang}`;
}
