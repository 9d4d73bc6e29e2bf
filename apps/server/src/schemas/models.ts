import Type, { type Static } from "typebox";

export const ModelParams = Type.Object({ model: Type.String({ description: "An `id` from /api/models." }) });

export const ModelInfo = Type.Object({
  id: Type.String({ description: "A served file's name without its extension, or the id of the job that made it." }),
  name: Type.String(),
  sourceLanguage: Type.String(),
  targetLanguage: Type.String(),
  terms: Type.Integer({ description: "The size of the saved glossary." }),
  pairs: Type.Optional(
    Type.Array(Type.Object({ name: Type.String(), source: Type.String(), target: Type.String() }), {
      description: "Present if the model has several language pairs. The other fields are of the last.",
    }),
  ),
  similarities: Type.Optional(
    Type.Boolean({ description: "True if the model's method gives similarities as scores, and not probabilities." }),
  ),
});
export type ModelInfo = Static<typeof ModelInfo>;

export const Models = Type.Object({ models: Type.Array(ModelInfo) });
export type Models = Static<typeof Models>;

export const About = Type.Object({
  version: Type.String(),
  formats: Type.Array(Type.Object({ name: Type.String(), extension: Type.String({ description: "With its dot." }) })),
  limits: Type.Record(Type.String(), Type.Number()),
});
export type About = Static<typeof About>;

export const Health = Type.Object({ status: Type.Enum(["ok"], { type: "string" }) });
export type Health = Static<typeof Health>;
