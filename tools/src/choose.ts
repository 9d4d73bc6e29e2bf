/** The names given on the command line, or all the known ones if none is. An unknown name ends the tool here. */
export function choose<Name extends string>(
  kind: string,
  given: readonly string[],
  known: Record<Name, unknown>,
): Name[] {
  const names = Object.keys(known);
  const unknown = given.find((name) => !names.includes(name));
  if (unknown === undefined) return (given.length > 0 ? given : names) as Name[];
  console.error(`There is no ${kind} "${unknown}". Choose among ${names.join(", ")}.`);
  process.exit(2);
}
