import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { chosenFiles, type Picked } from "./dropped-files.js";

interface Props {
  label: string;
  kind: "file" | "files" | "folder";
  onPick: (files: Picked[]) => void;
}

export function Chooser({ label, kind, onPick }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={kind === "files"}
        {...(kind === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          onPick(chosenFiles(currentTarget.files ?? []));
          currentTarget.value = "";
        }}
      />
    </>
  );
}
