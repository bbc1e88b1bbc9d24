// What a feature does to be in the backup: its `backup-part.ts` has a `BackupPart` as its default export.

/** A backup is a list of these. Each is also a file that opens by itself. */
export interface BackupFile {
  format: string;
  [field: string]: unknown;
}

export interface Restored {
  /** How many things the file has, and how many of them were new to this browser. */
  found: number;
  added: number;
  notes?: Note[];
}

/** Something that the user should know, and perhaps can decide otherwise. */
export interface Note {
  text: () => string;
  /** `act` returns the function that undoes it. */
  instead?: { label: () => string; act(): () => void };
}

export interface BackupPart {
  /** `backup.ftl` names it in `backup-part-NAME`. */
  name: string;
  formats: string[];
  /** `failed` says that some of what it has could not be read. */
  save(): Promise<{ count: number; files: BackupFile[]; failed?: boolean }>;
  /** Only adds, and adds nothing the second time. Throws an error with a refusal's `code` and `params`. */
  restore(file: BackupFile): Promise<Restored>;
  /** A text for each thing that is worth the offer of a backup. It changes when the thing does. */
  work?(): Promise<string[]>;
}

/** The catalogues have its sentence under `refusal-CODE`. */
export class BadBackup extends Error {
  constructor(
    readonly code: string,
    readonly params: Record<string, string | number> = {},
  ) {
    super(code);
  }
}
