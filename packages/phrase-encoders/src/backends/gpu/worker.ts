import { serveDevice } from "@phrasalign/numeric";
import { findAdapter } from "../find-adapter.js";

serveDevice(async (software: boolean) => {
  const adapter = await findAdapter();
  if (adapter === undefined || !(adapter.isCard || software)) return undefined;
  return (await import("./device.js")).openDevice();
});
