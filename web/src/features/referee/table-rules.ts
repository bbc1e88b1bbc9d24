import { gameSpec } from '../../games';
import { changedOptions, type OptionValues } from '../../lib/declaration';
import { readPad } from '../../lib/pad/reading';
import { loadPad } from '../../lib/pad/saved';
import { cafe, gameIn, type Profile } from '../house';

/** The café's rules, but with a pad's own options, since a match keeps those that it was set up with. */
export function rulesAt(game: string, padId: string | null | undefined): Profile | undefined {
  const [spec, saved] = [gameSpec(game), padId ? loadPad(padId) : undefined];
  const setup = saved?.game === game && readPad(spec.padRules.value, saved.edits)?.match.setup;
  if (!setup) return cafe();
  const options = Object.fromEntries(changedOptions(spec, setup).map(({ name }) => [name, setup[name]]));
  const games = { [game]: { ...gameIn(cafe(), game), options: options as OptionValues } };
  return { name: '', greeting: '', games };
}
