/** The white space before a token. */
export const GAP = { none: 0, space: 1, lineBreak: 2, emptyLine: 3 } as const;

export interface Token {
  readonly form: string;
  /** One of `GAP`. */
  readonly gap: number;
}
