/**
 * A problem that the user can mend: exit 2 and no stack trace.
 * `message` is fit for any report. Text that may hold data goes in `detail`, which is shown only where values are.
 */
export class ParityError extends Error {
  constructor(
    message: string,
    readonly detail?: string,
  ) {
    super(message);
  }
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** Anything thrown, as an error that is safe to report. An unforeseen error may quote data, so it becomes detail. */
export function asParityError(error: unknown): ParityError {
  if (error instanceof ParityError) return error;
  if (isSystemError(error)) return new ParityError(error.message);
  const [name, detail] = error instanceof Error ? [error.name, error.stack] : ["error", String(error)];
  return new ParityError(`Parity itself failed (${name}). Run with --values to see where, and report it.`, detail);
}
