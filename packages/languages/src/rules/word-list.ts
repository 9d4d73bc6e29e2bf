/** The headwords of a Hunspell dictionary, names with their capitals. Inflections are left to its affix rules, so most are not among them. */
export function headwordsOf({ default: { dic } }: { default: { dic: Uint8Array } }): Set<string> {
  return new Set(new TextDecoder().decode(dic).match(/^[\p{L}-]+(?=[/\s])/gmu));
}
