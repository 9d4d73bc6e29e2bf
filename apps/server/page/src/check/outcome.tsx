import { useMutation } from "@tanstack/preact-query";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verification } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { counted, direction } from "../wording.js";

interface Props {
  verification: Verification;
  onDownload: () => Promise<void>;
}

/** The sum of a check, with all that it left out. */
export function Outcome({ verification, onDownload }: Props): JSX.Element {
  const { findings, segments, terms, untranslated, warnings } = verification;
  const download = useMutation({ mutationFn: onDownload });
  const header = useRef<HTMLElement>(null);
  // On a phone, the files fill the screen.
  useLayoutEffect(() => header.current?.scrollIntoView({ block: "nearest" }), []);
  const omissions = [
    ...(terms === 0 ? ["The source has none of the approved terms. Is this the right glossary for it?"] : []),
    ...(untranslated > 0 ? [`Not checked: ${counted(untranslated, "segment")} with no finished translation.`] : []),
    ...warnings,
  ];
  const isClean = findings.length === 0 && terms > 0;
  return (
    <header ref={header} class={isClean ? "outcome clean" : "outcome"}>
      <div>
        <h2>
          {isClean && <Icon name="accepted" />}
          {findings.length > 0 ? counted(findings.length, "finding") : isClean ? "No findings" : "Nothing to compare"}
        </h2>
        <p class="muted">
          {counted(terms, "term")} checked in {counted(segments, "segment")} ·{" "}
          <span class="languages">{direction(verification)}</span>
        </p>
      </div>
      {findings.length > 0 && (
        <button type="button" class="button" onClick={() => download.isPending || download.mutate()}>
          <Icon name={download.isPending ? "working" : "download"} /> Download for Excel
        </button>
      )}
      {download.isError && <Problem message={download.error.message} />}
      {omissions.map((message) => (
        <p key={message} class="omission">
          <Icon name="warning" /> {message}
        </p>
      ))}
    </header>
  );
}
