/** `EQ \* jc2 \o\ad(\s\up 9(reading),base)`: a base text overstruck with a raised one (ECMA-376, part 4, the EQ field). */
const RUBY = /^\s*EQ\b.*?\\o(?:\s*\\a[a-z])?\s*\(\s*\\s\s*\\(?:up|do)\s*\d+\s*\([^()]*\)\s*[,;](.*)\)\s*$/is;
/** In characters. A ruby is a few words, and the pattern is slow on a long code. */
const LONGEST_CODE = 1000;

/** The base text of a ruby that Word has stored as a field, which has no result. Any other field's code gives "". */
export const rubyBase = (code: string): string => (code.length > LONGEST_CODE ? "" : (RUBY.exec(code)?.[1] ?? ""));
