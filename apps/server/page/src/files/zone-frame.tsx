import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/problem.js";
import { droppedFiles, type Picked } from "./dropped-files.js";

interface Props {
  title: string;
  /** Those that are false are left out. */
  classes: (string | false | undefined)[];
  takesOne: boolean;
  onAdd: (files: Picked[]) => void;
  /** Is given the function through which its choosers add files. */
  children: (add: (files: Picked[]) => void) => ComponentChildren;
}

/** A place on which files can be dropped. */
export function ZoneFrame({ title, classes, takesOne, onAdd, children }: Props): JSX.Element {
  const [isOver, setOver] = useState(false);
  const [problem, setProblem] = useState<string>();

  function add(picked: Picked[]): void {
    if (picked.length === 0) setProblem("No files were found there.");
    else if (takesOne && picked.length > 1) setProblem("Only one file goes here.");
    else {
      setProblem(undefined);
      onAdd(picked);
    }
  }

  return (
    <fieldset
      aria-label={title}
      class={[...classes, isOver && "over"].filter(Boolean).join(" ")}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={({ dataTransfer }) => {
        setOver(false);
        if (!dataTransfer) return;
        droppedFiles(dataTransfer).then(add, () => setProblem("Those files could not be read. Choose them instead."));
      }}
    >
      {children(add)}
      {problem && <Problem message={problem} />}
    </fieldset>
  );
}
