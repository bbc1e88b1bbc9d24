// The project's Python, seen from `web/`. PYTHON names another.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const own = ['../.venv/bin/python', '../.venv/Scripts/python.exe'].find(existsSync);

export const python = process.env.PYTHON ?? (own ? resolve(own) : 'python');
