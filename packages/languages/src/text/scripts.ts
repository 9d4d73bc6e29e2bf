/** The writing systems that mix several of Unicode's scripts, by their ISO 15924 codes. */
const MIXED: Record<string, string[] | undefined> = {
  Hans: ["Hani"],
  Hant: ["Hani"],
  Jpan: ["Hani", "Hira", "Kana"],
  Kore: ["Hang", "Hani"],
};

/** These are in everyday use in more than one script, so a script says nothing against them. */
const SEVERAL_SCRIPTS = "az bs ha jv kk ks ku mn ms pa sd sr tk tzm ug uz".split(" ");

/** Matches a letter in the script of a language. Undefined if it has several, or an unknown one. */
export function scriptOf(code: string): RegExp | undefined {
  const { script } = new Intl.Locale(code).maximize();
  if (!script || SEVERAL_SCRIPTS.includes(code)) return undefined;
  try {
    return new RegExp((MIXED[script] ?? [script]).map((name) => `\\p{sc=${name}}`).join("|"), "u");
  } catch {
    // ISO 15924 has more codes than Unicode has scripts.
    return undefined;
  }
}

/** Whether a form starts with a Han character. */
export const isHan = (form: string): boolean => /^\p{sc=Han}/u.test(form);
