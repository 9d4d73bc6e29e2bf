import type { JobChange, JobFile } from "../../../src/schemas/index.js";
import { LIMITS } from "../../../src/schemas/limits.js";
import { lackingSlot, readSlot, slotOf, TARGET_KINDS } from "../../../src/schemas/slots.js";
import { call, isUnanswered, messageOf } from "../api/call.js";
import { RETRY_MS } from "../api/connection.js";
import { queryClient } from "../api/query-client.js";
import type { Picked } from "../files/dropped-files.js";
import { useEvent } from "../parts/use-event.js";
import { useRedraw } from "../parts/use-redraw.js";
import { figure } from "../wording.js";
import { refreshJobs } from "./job-queries.js";
import { holdsUpRun, recallQuestions } from "./questions.js";
import { Uploads } from "./uploads.js";

/** Why a change or a run was refused, and the slot that must be mended. */
interface Refusal {
  readonly message: string;
  readonly slot?: string;
}

const UNANSWERED: Refusal = { message: "It has not started, since a file needs your answer." };

const TOO_MUCH = `A glossary takes at most ${figure(LIMITS.uploadFiles)} files and ${LIMITS.uploadBytes / 2 ** 30} GB. Choose fewer.`;

/** The changes to one job that the page is making. They reach the server in the order in which they were made. */
export class Project extends EventTarget {
  readonly uploads: Uploads = new Uploads(
    () => this.jobId(),
    () => this.changed(),
  );
  refusal?: Refusal;
  /** Set from the press of the button until the run has begun, which waits for the files. */
  starting?: AbortController;
  private creating?: Promise<string>;
  private steps: Promise<void> = Promise.resolve();
  private openSteps = 0;

  /** Without `id`, the job is made with the first file or setting, and `onCreated` is told. */
  constructor(
    public id?: string,
    private readonly onCreated?: (project: Project, id: string) => void,
  ) {
    super();
    if (id) this.uploads.questions = recallQuestions(id);
  }

  /** Whether closing the page would lose something. */
  get isBusy(): boolean {
    return this.openSteps > 0 || this.uploads.waiting.length > 0 || this.starting !== undefined;
  }

  /** The limits are checked here too, since a browser may not read the answer to an upload that is cut short. */
  add(slot: string, picked: readonly Picked[], held: readonly JobFile[]): void {
    const sizes = [
      ...held.map(({ bytes }) => bytes),
      ...[...this.uploads.waiting, ...picked].map(({ file }) => file.size),
    ];
    const fits = sizes.length <= LIMITS.uploadFiles && sizes.reduce((sum, size) => sum + size, 0) <= LIMITS.uploadBytes;
    this.refusal = fits ? undefined : { message: TOO_MUCH, slot };
    if (fits) this.uploads.add(slot, picked);
    else this.changed();
  }

  /** Without `paths`, all of the slot. */
  remove(slot: string, paths?: string[]): Promise<void> {
    this.uploads.forget(slot, paths);
    return this.step((job) => call("removeFiles", { params: { job }, body: { slot, paths } }));
  }

  change(body: JobChange): Promise<void> {
    if (body.removeTarget) for (const kind of TARGET_KINDS) this.uploads.forget(slotOf(kind, body.removeTarget));
    return this.step(async (job) => {
      await call("changeJob", { params: { job }, body });
      if (body.name) await queryClient.invalidateQueries({ queryKey: ["model", job] });
    });
  }

  swapDocuments(target: number): Promise<void> {
    return this.step(async (job) => {
      await call("swapDocuments", { params: { job } });
      this.uploads.swap("source", slotOf("target", target));
    }, "once");
  }

  /** Starts once every file is sent. Gives whether it did. */
  async run(targets: readonly number[], held: readonly JobFile[]): Promise<boolean> {
    if (this.starting) return false;
    const { uploads } = this;
    const has = (slot: string): boolean => uploads.has(slot) || held.some((file) => file.slot === slot);
    const lacking = targets.map((target) => lackingSlot(has, target)).find(Boolean);
    const message = `Add some ${readSlot(lacking ?? "")?.kind} documents first, or a translation memory.`;
    const starting = new AbortController();
    [this.refusal, this.starting] = lacking ? [{ message, slot: lacking }, undefined] : [undefined, starting];
    this.changed();
    if (lacking) return false;
    await uploads.finish();
    if (uploads.questions.some(holdsUpRun)) this.refusal = UNANSWERED;
    else if (!starting.signal.aborted) await this.step((job) => call("runJob", { params: { job } }));
    this.starting = undefined;
    this.changed();
    return !this.refusal && !starting.signal.aborted;
  }

  stopSending(): void {
    this.starting?.abort();
    this.uploads.stop();
  }

  cancel(): Promise<void> {
    return this.step((job) => call("cancelJob", { params: { job } }));
  }

  private changed(): void {
    if (this.refusal === UNANSWERED && !this.uploads.questions.some(holdsUpRun)) this.refusal = undefined;
    this.dispatchEvent(new Event("change"));
  }

  private jobId(): Promise<string> {
    if (this.id) return Promise.resolve(this.id);
    this.creating ??= call("createDraft")
      .then(({ id }) => {
        this.id = id;
        this.onCreated?.(this, id);
        return id;
      })
      .finally(() => {
        this.creating = undefined;
      });
    return this.creating;
  }

  /** Resolves once the page shows the outcome. A step waits for a server that is away, unless it must not be made twice. */
  private step(
    ask: (job: string) => Promise<unknown>,
    times: "once" | "until answered" = "until answered",
  ): Promise<void> {
    const earlier = this.refusal;
    const attempt = async (): Promise<void> => {
      try {
        await ask(await this.jobId());
        // What was refused of a slot after this step was asked for still stands.
        if (this.refusal === earlier || !this.refusal?.slot) this.refusal = undefined;
        await refreshJobs();
      } catch (error) {
        this.refusal = { message: messageOf(error) };
        if (!isUnanswered(error) || times === "once") return void refreshJobs();
        this.changed();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        await attempt();
      }
    };
    this.openSteps++;
    this.steps = this.steps.then(attempt).then(() => {
      this.openSteps--;
      this.changed();
    });
    return this.steps;
  }
}

/** Draws the component again whenever the project changes. */
export function useProject(project: Project): Project {
  useEvent(project, "change", useRedraw());
  return project;
}
