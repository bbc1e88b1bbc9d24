/** Goes with every request and socket. `hanpan/server/version.py` says when to raise it. */
export const VERSION = '2';

/** The refusal that tells a page to reload, from a server or from a site whose engine has changed. */
export const TOO_OLD = 'engine_gone';
