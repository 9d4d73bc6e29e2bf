import type { FastifyRequest } from "fastify";
import { uploadTooLarge } from "../jobs/job-folder.js";
import type { JobService } from "../jobs/job-service.js";
import type { ModelRegistry } from "../models/model-registry.js";
import { only } from "../schemas/fields.js";
import type { BodyOf, ParamsOf, ResponseOf } from "../schemas/index.js";
import type { JOB_ROUTES } from "../schemas/job-routes.js";
import { JobSettings } from "../schemas/jobs.js";
import { LIMITS } from "../schemas/limits.js";
import { blameSender, receiveUpload } from "./receive-upload.js";
import { readFields } from "./validation.js";

type JobHandlers = {
  [Name in keyof typeof JOB_ROUTES]: (
    request: FastifyRequest<{ Params: ParamsOf<Name>; Body: BodyOf<Name> }>,
  ) => Promise<ResponseOf<Name>>;
};

function receive(request: FastifyRequest, folder: string): ReturnType<typeof receiveUpload> {
  if (Number(request.headers["content-length"]) > LIMITS.uploadBytes) throw uploadTooLarge();
  return receiveUpload(request.parts(), folder).catch(blameSender);
}

export function jobHandlers({ store, queue, editor, trash }: JobService, models: ModelRegistry): JobHandlers {
  return {
    async createJob(request) {
      queue.checkRoom();
      return store.withArrival(async (folder) => {
        const { fields, ...arrival } = await receive(request, folder);
        // Other uploads may have ended meanwhile. Nothing is awaited from here until this one counts.
        queue.checkRoom();
        return queue.start(editor.create(readFields(JobSettings, fields), arrival).id);
      });
    },
    createDraft: async () => editor.create({}),
    async listJobs() {
      const trashed = trash.list();
      return { jobs: store.list(), ...(trashed.length > 0 && { trash: trashed }) };
    },
    getJob: async ({ params }) => store.find(params.job).job,
    changeJob: async ({ params, body }) => editor.change(params.job, body),
    listFiles: async ({ params }) => ({ files: store.folderOf(store.find(params.job)).files() }),
    async addFiles(request) {
      store.find(request.params.job);
      return store.withArrival(async (folder) => {
        const { fields, ...arrival } = await receive(request, folder);
        readFields(only({}), fields);
        return editor.addFiles(request.params.job, arrival);
      });
    },
    removeFiles: async ({ params, body }) => editor.removeFiles(params.job, body),
    swapDocuments: async ({ params }) => editor.swapDocuments(params.job),
    runJob: async ({ params }) => queue.start(params.job),
    cancelJob: ({ params }) => queue.cancel(store.find(params.job)),
    async countWork({ params }) {
      const { model } = store.find(params.job).job;
      return model ? models.use(model, (calls) => calls.countWork()) : { decisions: 0, concepts: 0 };
    },
    trashJob: ({ params }) => trash.add(params.job),
    restoreJob: async ({ params }) => trash.restore(params.job),
    deleteJob: ({ params }) => trash.erase(params.job),
  };
}
