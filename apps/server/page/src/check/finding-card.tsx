import type { JSX } from "preact";
import type { Finding, Side } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { figure } from "../wording.js";
import { writtenIn } from "../writing-direction.js";

interface Props {
  finding: Finding;
  languages: Record<Side, string>;
  /** Without it, the term is no link. */
  onOpen?: (term: string) => void;
}

export const PROBLEMS = { forbidden: "Forbidden", missing: "Missing" } as const;

function Passage({
  text,
  range,
  side,
  language,
}: {
  text: string;
  range?: number[];
  side: Side;
  language: string;
}): JSX.Element {
  const [start, end] = range ?? [text.length, text.length];
  return (
    <p class={side} {...writtenIn(language, text)}>
      {text.slice(0, start)}
      {range && <mark class={side}>{text.slice(start, end)}</mark>}
      {text.slice(end)}
    </p>
  );
}

export function FindingCard({ finding, languages, onOpen }: Props): JSX.Element {
  const { problem, term, expected, file, line, segment } = finding;
  const source = term !== undefined && <bdi lang={languages.source}>{term}</bdi>;
  return (
    <li class={`card finding ${problem}`}>
      <header>
        <span class="kind">{PROBLEMS[problem]}</span>
        <p class="rule">
          {term !== undefined && onOpen ? (
            <button type="button" title="Open this term" onClick={() => onOpen(term)}>
              {source}
            </button>
          ) : (
            source
          )}
          {expected.length > 0 && (
            <>
              <Icon name="arrow" />
              <span class="unseen">should be</span>
              <span>
                {expected.map((text, at) => (
                  <>
                    {at > 0 && <span class="muted"> or </span>}
                    <bdi lang={languages.target}>{text}</bdi>
                  </>
                ))}
              </span>
            </>
          )}
          {finding.found !== undefined && (
            <span class="muted">
              not <bdi lang={languages.target}>{finding.found}</bdi>
            </span>
          )}
        </p>
        <p class="muted place">
          <bdi>{file}</bdi> · {line ? `line ${figure(line)}` : `segment ${figure(segment)}`}
        </p>
      </header>
      <Passage side="source" text={finding.source} range={finding.sourceRange} language={languages.source} />
      <Passage side="target" text={finding.target} range={finding.targetRange} language={languages.target} />
    </li>
  );
}
