import type { Declaration } from '../../lib/declaration';
import { tichu } from '../specs.json';

export const DECLARATION = { name: 'tichu', ...tichu } as Declaration;
