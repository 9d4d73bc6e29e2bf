import { InvalidArgumentError } from "commander";

/** A parser of plain digits only: `Number` alone would take "", "0x10" and "1e3". */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function countOrAll(text: string): number {
  if (text.toLowerCase() === "all") return Number.POSITIVE_INFINITY;
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a whole number of 1 or more, or "all".');
}

export function fraction(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.5.");
}

/** An empty value is most often a shell variable that was never set. */
export function nonEmpty(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError("It is empty.");
}
