import {
  AddedFiles,
  Job,
  JobChange,
  JobFiles,
  JobParams,
  Jobs,
  MoreFiles,
  Removal,
  ReviewWork,
  Upload,
} from "./jobs.js";

const ofJob = <Method extends string, Path extends string>(method: Method, path: Path, summary: string) =>
  ({ method, url: `/api/jobs/:job${path}`, params: JobParams, summary, response: Job }) as const;

export const JOB_ROUTES = {
  createJob: { method: "POST", url: "/api/jobs", summary: "Upload two corpora to align", form: Upload, response: Job },
  createDraft: { method: "POST", url: "/api/drafts", summary: "Make a job with no files, to run later", response: Job },
  listJobs: { method: "GET", url: "/api/jobs", summary: "Every job", response: Jobs },
  getJob: ofJob("GET", "", "A job's state and progress, to be polled"),
  changeJob: { ...ofJob("POST", "/settings", "Rename a job, or change its languages"), body: JobChange },
  listFiles: { ...ofJob("GET", "/files", "A job's files"), response: JobFiles },
  addFiles: { ...ofJob("POST", "/files", "Add files to a job"), form: MoreFiles, response: AddedFiles },
  removeFiles: { ...ofJob("POST", "/remove-files", "Remove files from a job"), body: Removal },
  swapDocuments: ofJob("POST", "/swap", "Let the source and the target documents change places"),
  runJob: ofJob("POST", "/run", "Run a job, or run it again with every decision kept"),
  cancelJob: ofJob("POST", "/cancel", "Stop a job that waits or runs"),
  countWork: { ...ofJob("GET", "/work", "How many decisions would go with a job"), response: ReviewWork },
  trashJob: ofJob("POST", "/trash", "Stop a job and hide it with its model, to be deleted after some days"),
  restoreJob: ofJob("POST", "/restore", "Take a job out of the trash"),
  deleteJob: ofJob("DELETE", "", "Stop a job and delete its documents, its model and the model's decisions"),
} as const;
