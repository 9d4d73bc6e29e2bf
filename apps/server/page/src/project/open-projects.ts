import { Project } from "./project.js";
import { holdsUpRun, recallQuestions, rememberQuestions } from "./questions.js";

/** The job behind this browser's form for a new glossary. */
const DRAFT_KEY = "phrasalign-draft";

const projects = new Map<string, Project>();
let draft: Project | undefined;

export function projectOf(id: string): Project {
  const project = projects.get(id) ?? new Project(id);
  projects.set(id, project);
  return project;
}

/** The new glossary that was begun in this browser, or else an empty one. */
export function draftProject(): Project {
  const kept = localStorage.getItem(DRAFT_KEY);
  draft ??= kept
    ? projectOf(kept)
    : new Project(undefined, (project, id) => {
        projects.set(id, project);
        localStorage.setItem(DRAFT_KEY, id);
      });
  return draft;
}

/** Leaves the form empty for the next glossary. */
export function releaseDraft(): void {
  draft = undefined;
  localStorage.removeItem(DRAFT_KEY);
}

addEventListener("beforeunload", (event) => {
  if ([draft, ...projects.values()].some((project) => project?.isBusy)) event.preventDefault();
});

addEventListener("pagehide", () => {
  for (const [id, { uploads }] of projects) {
    const unsent = uploads.waiting.map(({ slot, path, replaces: earlier }) => ({
      kind: "unsent" as const,
      slot,
      path,
      earlier,
    }));
    rememberQuestions(id, [...uploads.questions.filter(holdsUpRun), ...unsent]);
  }
});

// A page that Back has woken still has its files.
addEventListener("pageshow", ({ persisted }) => persisted && [...projects.keys()].map(recallQuestions));
