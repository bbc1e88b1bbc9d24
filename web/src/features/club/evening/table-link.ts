import { linkForOthers } from '../../../lib/site';
import type { Club } from '../club.svelte';
import { joinPath } from '../clubs';
import { setupOf, type PlayedTable } from '../results/reporting';

/** What a table's QR code opens: its shared pad, or where there is no server, a new pad with the names filled in. */
export function tableLink(club: Club, table: PlayedTable): Promise<string> {
  const key = club.shared && club.saved.links?.members;
  const setup = () => encodeURIComponent(JSON.stringify(setupOf(club, table)));
  return linkForOthers(key ? joinPath(key, `table/${table.id}`) : `/pad/${table.game}?setup=${setup()}`);
}
