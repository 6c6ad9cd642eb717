/**
 * What the library throws when its input is bad. The message says what is wrong and where.
 *
 * @example
 * ```ts
 * try {
 *   readBsp(bytes);
 * } catch (error) {
 *   if (error instanceof HalfspaceError) console.log(error.code, error.message);
 * }
 * ```
 */
export class HalfspaceError extends Error {
  /** Always `'HalfspaceError'`. */
  override readonly name = 'HalfspaceError';

  /** The kind of fault, such as `'truncated'`. Messages may be reworded; codes stay. */
  readonly code: string;

  /** An error with a code of your choice, such as one that a worker has reported. */
  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
