// What the table card's QR codes hold.

export interface Wifi {
  name: string;
  /** Null for an open network. */
  password: string | null;
  hidden: boolean;
}

export const LONGEST_ADDRESS = 200;
const LONGEST_WIFI_NAME_BYTES = 32;
const PASSWORD_LENGTH = { least: 8, most: 63 };

/** The text that makes a phone's camera offer to join the network. */
export function wifiCode({ name, password, hidden }: Wifi): string {
  const escaped = (text: string) => text.replace(/[\\;,:"]/g, '\\$&');
  const security = password
    ? `T:WPA;S:${escaped(name)};P:${escaped(password)}`
    : `T:nopass;S:${escaped(name)}`;
  return `WIFI:${security};${hidden ? 'H:true;' : ''};`;
}

/** Why no network can have these settings, as the id of a message. */
export function wifiFault({ name, password }: Wifi): string | undefined {
  if (!name) return 'cafe-wifi-no-name';
  if (new TextEncoder().encode(name).length > LONGEST_WIFI_NAME_BYTES) return 'cafe-wifi-long-name';
  if (password === '') return 'cafe-wifi-no-password';
  const { least, most } = PASSWORD_LENGTH;
  if (password && (password.length < least || password.length > most)) return 'cafe-wifi-bad-password';
}

/** A web address as a person typed it. Without a scheme, a café's own machine is HTTP and a web host HTTPS. */
export function readAddress(typed: string): URL | undefined {
  const text = typed.normalize('NFKC').trim();
  const local = /^([\d.]+|\[.*\]|[^./]+|[^/]+\.local)(:\d+)?(\/|$)/.test(text);
  try {
    const url = new URL(text.includes('://') ? text : `${local ? 'http' : 'https'}://${text}`);
    const usable = /^https?:$/.test(url.protocol) && !url.username && !/\s/.test(text.split('/')[0]);
    return usable && url.href.length <= 3 * LONGEST_ADDRESS ? url : undefined;
  } catch {
    return undefined;
  }
}

/** An address as people read it: with its Korean letters, where a link has `%EB%B3%B4`. */
export function readable(link: string): string {
  return link.replace(/(%[89A-F][\dA-F])+/gi, (escaped) => {
    try {
      const letters = decodeURIComponent(escaped);
      return /^[\p{L}\p{N}]+$/u.test(letters) ? letters : escaped;
    } catch {
      return escaped;
    }
  });
}

/** Whether the address means "this device" to whoever opens it. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname);
}
