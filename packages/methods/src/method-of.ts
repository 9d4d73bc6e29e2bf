import { SUPERVISIONS } from "@phrasalign/bwe";
import { AlignerError } from "@phrasalign/model";
import { CONTEXTUAL, GENERAL, METHODS, TUNING, VECTORS } from "./catalogue.js";
import type { Method } from "./method.js";
import { CHOICES, type MethodOptions, namesOf } from "./options.js";

const OPTION_NAMES = [...namesOf({ ...CHOICES, ...GENERAL, ...CONTEXTUAL, ...TUNING }), "window", "decay"] as const;

/** `generalCounts` → `general counts`, which reads well beside both the field and the flag. */
export const spoken = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** The named method, with the options that were given in place of its own. Throws `METHOD_UNKNOWN` or `OPTION_INVALID`. */
export function methodOf(given: MethodOptions & { readonly method?: string }): Method {
  const { method: name = "fused", decay = 0 } = given;
  if (!Object.hasOwn(METHODS, name)) {
    throw new AlignerError("METHOD_UNKNOWN", `No method is named "${name}". Use ${Object.keys(METHODS).join(", ")}.`);
  }
  const refuse = (message: string): never => {
    throw new AlignerError("OPTION_INVALID", message);
  };
  const set = OPTION_NAMES.filter((option) => given[option] !== undefined);
  const contextual = set.find((option) => option in CONTEXTUAL);
  // The mean of contextual vectors points the way that their sum does.
  const method = METHODS[name === "mean" && contextual ? "sum" : name];
  for (const option of set) {
    if (!(option in method.options)) {
      const takers = Object.keys(METHODS).filter((other) => option in METHODS[other].options);
      const used = takers.includes(name) ? `${name} with contextual vectors` : name;
      const others = takers.filter((other) => other !== name).join(", ");
      refuse(`The method ${used} has no use for the ${spoken(option)} option. Leave it out, or use ${others}.`);
    }
    const values = (CHOICES as Record<string, readonly unknown[] | undefined>)[option];
    if (values && !values.includes(given[option])) {
      refuse(`The ${spoken(option)} option is "${given[option]}". Use ${values.join(", ")}.`);
    }
  }
  if (!(decay >= 0 && decay <= 1)) refuse(`decay is ${decay}. Give a number from 0 to 1.`);
  const idle = set.find((option) => option.startsWith("general") && !given.sourceGeneral && !given.targetGeneral);
  if (idle) refuse(`The ${spoken(idle)} option needs general data. Give some, or leave it out.`);
  if (given.contextual !== undefined && (given.sourceTokens ?? given.targetTokens) !== undefined) {
    refuse("A contextual model and a file of token vectors do one job. Leave one out.");
  }
  const unused = contextual && set.find((option) => option in VECTORS);
  if (unused) refuse(`Contextual vectors have no use for the ${spoken(unused)} option. Leave it out.`);
  const published = given.preset === "thesis" && ({ synthetic: "words", retrieval: "nearest" } as const);
  return {
    ...method,
    options: { ...method.options, ...published, ...Object.fromEntries(set.map((key) => [key, given[key]])) },
  };
}

/** Throws `DICTIONARY_NEEDED` if the method, as it is set, can do nothing without one. */
export function requireDictionary(
  { needsDictionary, options }: Method,
  name: string | undefined,
  entries: number,
): void {
  const isSupervised = options.supervision !== undefined && SUPERVISIONS[options.supervision].start === "dictionary";
  if (entries > 0 || !(needsDictionary || isSupervised)) return;
  const needy = isSupervised ? `The supervision ${options.supervision}` : `The method ${name}`;
  throw new AlignerError("DICTIONARY_NEEDED", `${needy} needs a dictionary. Give one, or use fused, which needs none.`);
}
