/** What the engine is made of. `scripts/engine.js` builds it. */
declare module 'virtual:engine-files' {
  export interface Part {
    path: string;
    size: number;
    sha256: string;
  }

  /** A pack is its parts, joined and then gunzipped. */
  export type Pack = 'wasm' | 'stdlib' | 'code' | 'data';

  const files: { script: Part; packs: Record<Pack, Part[]>; pyodide: { abi_version: string } };
  export default files;
}
