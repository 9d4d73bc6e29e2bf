import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Prior, resolvePrior } from "@phrasalign/fused";
import { AlignerError } from "@phrasalign/model";
import { Result } from "@phrasalign/pipeline";

/** A pretrained model's name or folder, absent for the default, and the key of its content. */
export interface PriorRecord {
  readonly name?: string;
  readonly key: string;
}

/** A model's name or folder, as it can be found from any working folder. */
export const portableName = (name: string | undefined): string | undefined =>
  name && existsSync(name) ? resolve(name) : name;

/** The model with every layer, as its authors run it. */
export function runWhole(pretrained: Result<Prior> | undefined): Result<Prior> {
  if (pretrained)
    return new Result(`${pretrained.key}.whole`, async () => ({ ...(await pretrained.get()), options: {} }));
  throw new AlignerError(
    "PRIOR_NEEDED",
    "The method prior needs a pretrained model. Name one, or its folder, or choose another method.",
  );
}

/** The pretrained model that a saved one was made with, in the form that it was used in. */
export async function recall<Form>(
  { name, key }: PriorRecord,
  formOf: (pretrained: Result<Prior> | undefined) => Result<Form> | undefined,
): Promise<Form> {
  const found = formOf(await resolvePrior(name, () => {}));
  if (found?.key === key) return found.get();
  throw new AlignerError("PRIOR_NEEDED", `${name ?? "The pretrained model"} has changed since. Align again.`);
}
