/** Why the engine cannot answer. Each code has a `refusal-CODE` sentence. */
export class EngineFailure extends Error {
  constructor(readonly code: 'browser_too_old' | 'engine_download' | 'engine_gone' | 'engine_error') {
    super(code);
  }
}
