import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finding, Verification } from "../../../src/schemas/index.js";
import { counted, figure } from "../wording.js";
import { isolated } from "../writing-direction.js";
import { FindingCard, PROBLEMS } from "./finding-card.js";

interface Props {
  verification: Verification;
  onOpen?: (term: string) => void;
}

/** Cards that are drawn at a time. Thousands would hold up the page. */
const PAGE = 50;
const ALL = "";

const termOf = ({ term, found }: Finding): string => term ?? found ?? "";

/** The commonest first. */
function tally(values: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

export function Findings({ verification: { findings, sourceLanguage, targetLanguage }, onOpen }: Props): JSX.Element {
  const [{ problem, term, size }, setView] = useState({ problem: ALL, term: ALL, size: PAGE });
  const ofProblem = findings.filter((finding) => problem === ALL || PROBLEMS[finding.problem] === problem);
  const shown = ofProblem.filter((finding) => term === ALL || termOf(finding) === term);
  const menu = (
    label: string,
    all: string,
    value: string,
    values: string[],
    onPick: (value: string) => void,
  ): JSX.Element => (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
      <option value={ALL}>{all}</option>
      {tally(values).map(([name, count]) => (
        <option key={name} value={name}>
          {isolated(name)} ({figure(count)})
        </option>
      ))}
    </select>
  );
  return (
    <>
      {findings.length > 1 && (
        <div class="sieve">
          {menu(
            "Problem",
            "All problems",
            problem,
            findings.map((finding) => PROBLEMS[finding.problem]),
            (picked) => setView({ problem: picked, term: ALL, size: PAGE }),
          )}
          {menu("Term", "All terms", term, ofProblem.map(termOf), (picked) =>
            setView({ problem, term: picked, size: PAGE }),
          )}
        </div>
      )}
      <ol class="findings" aria-label="Findings">
        {shown.slice(0, size).map((finding, at) => (
          <FindingCard
            key={at}
            finding={finding}
            languages={{ source: sourceLanguage, target: targetLanguage }}
            onOpen={onOpen}
          />
        ))}
      </ol>
      {shown.length > size && (
        <button type="button" class="button" onClick={() => setView({ problem, term, size: size + PAGE })}>
          Show more · {counted(shown.length - size, "finding")} left
        </button>
      )}
    </>
  );
}
