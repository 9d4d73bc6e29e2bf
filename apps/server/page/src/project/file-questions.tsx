import type { JSX } from "preact";
import { holdsOneFile } from "../../../src/schemas/slots.js";
import { Chooser } from "../files/chooser.js";
import type { Picked } from "../files/dropped-files.js";
import { figure } from "../wording.js";
import { Notice } from "./notice.js";
import type { Project } from "./project.js";
import type { Question } from "./questions.js";

/** Enough to recognise a folder's files. */
const NAMED = 3;

/** For one file, and for several. */
const WORDING: Record<Question["kind"], { texts: [string, string]; dismissal: [string, string] }> = {
  edited: {
    texts: ["was changed after you chose it.", "were changed after you chose them."],
    dismissal: ["Keep the earlier", "Keep the earlier"],
  },
  unsent: { texts: ["was not sent.", "were not sent."], dismissal: ["Leave it out", "Leave them out"] },
  doubled: {
    texts: ["differs from an earlier file of that name.", "differ from earlier files of those names."],
    dismissal: ["Keep both", "Keep both"],
  },
};

function namesOf(questions: readonly Question[]): string {
  const more = questions.length > NAMED ? ` and ${figure(questions.length - NAMED)} more` : "";
  return (
    questions
      .slice(0, NAMED)
      .map(({ path }) => `“${path}”`)
      .join(", ") + more
  );
}

interface Props {
  project: Project;
  slot: string;
  onPick: (files: Picked[]) => void;
}

/** What the user must settle about the files of one slot. */
export function FileQuestions({ project, slot, onPick }: Props): JSX.Element {
  const notices = Object.entries(WORDING).map(([kind, { texts, dismissal }]) => {
    const questions = project.uploads.questions.filter((one) => one.slot === slot && one.kind === kind);
    if (questions.length === 0) return null;
    const plural = +(questions.length > 1);
    const removeEarlier = (): void =>
      void project.remove(
        slot,
        questions.flatMap(({ earlier }) => earlier ?? []),
      );
    return (
      <Notice key={kind} message={`${namesOf(questions)} ${texts[plural]}`} role="alert">
        {kind === "doubled" ? (
          <button type="button" class="button" onClick={removeEarlier}>
            Keep only the new
          </button>
        ) : (
          <Chooser
            label={plural ? "Choose them again" : "Choose it again"}
            kind={holdsOneFile(slot) ? "file" : "files"}
            onPick={onPick}
          />
        )}
        <button type="button" class="button" onClick={() => project.uploads.dismiss(questions)}>
          {dismissal[plural]}
        </button>
      </Notice>
    );
  });
  return <>{notices}</>;
}
