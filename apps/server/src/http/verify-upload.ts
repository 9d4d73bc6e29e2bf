import type { ReportFormat } from "@phrasalign/aligner/verify";
import type { FastifyRequest } from "fastify";
import { uploadTooLarge } from "../jobs/job-folder.js";
import type { ModelRegistry } from "../models/model-registry.js";
import type { PairQuery } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { DeliverySettings } from "../schemas/verify.js";
import { ServerError } from "../server-error.js";
import { readFields } from "./validation.js";
import { withUploadedFiles } from "./with-uploaded-files.js";

type Request = FastifyRequest<{ Params: { model: string }; Querystring: PairQuery }>;

/** The findings on the translation that a request uploads: as JSON, or as a file of some format. */
export async function verifyUpload(models: ModelRegistry, request: Request, format?: ReportFormat): Promise<Buffer> {
  const { params, query, headers } = request;
  models.find(params.model);
  if (Number(headers["content-length"]) > LIMITS.uploadBytes) throw uploadTooLarge();
  const bytes = await withUploadedFiles(
    request.parts(),
    ["memory", "source", "target"],
    ({ folder, paths, fields }) => {
      const sides = [paths.source, paths.target].filter((files) => files.length > 0).length;
      if (sides !== (paths.memory.length > 0 ? 0 : 2)) {
        throw new ServerError(
          "REQUEST_INVALID",
          'Send bilingual files as "memory", or documents as "source" and "target".',
        );
      }
      const delivery = { ...readFields(DeliverySettings, fields), folder, memories: paths.memory, pair: query.pair };
      return models.runTask(params.model, (task, path) => task.verify(path, delivery, format));
    },
  );
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
