export function leanPyodide(file: (name: string) => Buffer): { script: Buffer; wasm: Buffer };
