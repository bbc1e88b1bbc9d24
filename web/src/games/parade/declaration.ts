import type { Declaration } from '../../lib/declaration';
import { parade } from '../specs.json';

export const DECLARATION = { name: 'parade', ...parade } as Declaration;
