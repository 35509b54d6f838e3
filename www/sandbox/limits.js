/** The changes that are recorded. Recording Python costs more. */
export const MAX_CHANGES = { python: 50_000, javascript: 120_000 };
/** A larger container is no board that we follow. */
export const MAX_CELLS = 5_000;
/** Characters kept, half from each end. */
export const MAX_OUTPUT = 200_000;
/** Characters of a program, and of its input. */
export const MAX_SOURCE = 100_000;
export const DEFAULT_TIMEOUT_MS = 5_000;
export const MAX_TIMEOUT_MS = 600_000;
