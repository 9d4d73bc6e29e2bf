export type { Batch } from "./batches.js";
export { Course } from "./course.js";
export { type Inputs, type Language, phraseOf } from "./language.js";
export { lossAndGradients, type Step, startingWeights } from "./network.js";
export { OBJECTIVES, PRESETS, type Preset, type Settings, settingsOf } from "./settings.js";
export { type Checkpoint, meanLoss, type Point, type Training, type TrainOptions, tokensOf, train } from "./train.js";
export { TrainerError, type TrainerErrorCode } from "./trainer-error.js";
