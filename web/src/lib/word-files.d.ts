// `scripts/words.js` makes these modules from the Fluent files.

declare module 'virtual:words/ui' {
  /** By language. */
  const texts: Record<'en' | 'ko', string>;
  export default texts;
}

declare module 'virtual:words' {
  /** Every other area, by its name. */
  const areas: Record<string, () => Promise<typeof import('virtual:words/ui')>>;
  export default areas;
}
