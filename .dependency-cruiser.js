// The direction of imports, which `pnpm lint` checks. Imports of types count too.

/** Lowest first. A package imports only from the layers below its own, so no circle of packages can form. */
const LAYERS = [
  ["numeric", "store", "decoding"],
  ["languages"],
  ["corpus"],
  ["distributional", "embedder", "glossary", "parallel"],
  ["corpus-prep", "bwe", "phrase-encoders", "verifier"],
  ["trainer", "evaluator"],
  ["pipeline"],
  ["model"],
  ["termbase", "fused"],
  ["methods", "termhood"],
  ["synonyms"],
  ["translator"],
  ["aligner"],
  ["server"],
  ["cli"],
];

const STAGES = LAYERS.slice(
  1,
  LAYERS.findIndex(([name]) => name === "pipeline"),
).flat();

/** What some packages may not import, though it lies below them. */
const BARRED = [
  { name: "stage-without-store", from: STAGES, to: ["store"], comment: "A stage takes and gives plain data." },
  { name: "pipeline-without-stages", from: ["pipeline"], to: STAGES, comment: "The pipeline knows no stage by name." },
  {
    name: "light-translator",
    from: ["translator"],
    to: ["corpus-prep", "phrase-encoders", "trainer"],
    comment: "The translator installs without the document readers and TensorFlow.js.",
  },
];

const PACKAGE = "^((?:packages|apps)/[^/]+)/";
const SOURCE = "^(?:(?:packages|apps)/[^/]+(?:/page)?|tools)/src/";
const TEST = "\\.test\\.tsx?$";
const named = (names) => `^(?:packages|apps)/(?:${names.join("|")})/`;
const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

const layerRules = LAYERS.flatMap((layer, at) =>
  layer.map((name) =>
    rule(
      "lower-layers-only",
      "Move this code to a package that lies above what it imports.",
      { path: named([name]) },
      { path: PACKAGE, pathNot: named([name, ...LAYERS.slice(0, at).flat()]) },
    ),
  ),
);

export default {
  forbidden: [
    rule("no-file-circle", "Move what these files share into a file of its own.", {}, { circular: true }),
    {
      ...rule(
        "no-folder-circle",
        "Move what these folders share into one of them.",
        { path: SOURCE },
        { circular: true },
      ),
      scope: "folder",
    },
    rule(
      "no-path-out-of-package",
      "Import the other package by its name.",
      { path: PACKAGE },
      { dependencyTypes: ["local"], pathNot: "^$1/" },
    ),
    rule(
      "package-without-layer",
      "Give the package a layer in .dependency-cruiser.js.",
      { path: PACKAGE, pathNot: named(LAYERS.flat()) },
      {},
    ),
    rule(
      "unresolved-package",
      "Declare it in package.json, and build it.",
      {},
      { couldNotResolve: true, path: "^@phrasalign/" },
    ),
    ...layerRules,
    ...BARRED.map(({ name, from, to, comment }) => rule(name, comment, { path: named(from) }, { path: named(to) })),
  ],
  options: {
    tsPreCompilationDeps: true,
    exclude: { path: [TEST, "^[^/]+/[^/]+/test/", "(^|/)node_modules/"] },
    doNotFollow: { path: "/dist/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
