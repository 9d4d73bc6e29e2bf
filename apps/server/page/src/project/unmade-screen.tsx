import type { JSX } from "preact";
import type { Job } from "../../../src/schemas/index.js";
import { TopBar } from "../parts/top-bar.js";
import { ProjectEditor } from "./project-editor.js";

/** A project that has made no glossary yet, and so has no other view. */
export function UnmadeScreen({ job }: { job: Job }): JSX.Element {
  return (
    <>
      <TopBar>
        <h1 class="clipped" dir="auto">
          {job.name}
        </h1>
      </TopBar>
      <ProjectEditor job={job} />
    </>
  );
}
