import type { JSX } from "preact";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { Track } from "../parts/confidence.js";
import { Icon } from "../parts/icon.js";
import { writtenIn } from "../writing-direction.js";
import { inSegments } from "./segments.js";
import type { Candidate } from "./term-state.js";

/** What a signal says for a pair, and against it. Each compares the pair with the term's other candidates. */
const SIGNALS: Record<string, [string, string] | undefined> = {
  segments: ["Translators have used it", "Translators have rarely or never used it"],
  quotation: ["How the documents quote it fits", "How the documents quote it does not fit"],
  words: ["Their words translate each other", "Their words match poorly"],
  spelling: ["Their spelling points to a match", "Their spelling does not help"],
  prior: ["They mean the same in general use", "They differ in general use"],
  vectors: ["They are used in the same way", "They are used in different ways"],
  contexts: ["Similar words appear around them", "Different words appear around them"],
  dictionary: ["Known translations support it", "Known translations do not support it"],
  frequency: ["Their frequencies fit", "Their frequencies do not fit"],
  "part of speech": ["Their parts of speech fit", "Their parts of speech do not fit"],
  "other direction": ["No other term fits it better", "It fits another term as well or better"],
};

/** The weight, in nats, that fills a bar: it multiplies the odds by about 55. */
const DECISIVE = 4;
/** The strongest signals, as many as fit beside the translations. */
const SHOWN = 6;

export function Reasons({ candidate, info }: { candidate: Candidate; info: ModelInfo }): JSX.Element {
  const { signals = [], words = [] } = candidate.explanation ?? {};
  const { segments } = candidate;
  return (
    <>
      <h3 class="eyebrow">Why this match</h3>
      {signals.length + words.length === 0 && (
        <p class="muted">{candidate.verdict ? `You ${candidate.verdict} it.` : "No reasons are recorded for it."}</p>
      )}
      {segments && segments.count > 0 && (
        <p>
          <strong>Translated so {inSegments(segments)}</strong>
        </p>
      )}
      {words.length > 0 && (
        <ul class="word-links" aria-label="Word for word">
          {words.map(({ source, target }) => (
            <li key={`${source} ${target}`}>
              {source && <mark {...writtenIn(info.sourceLanguage, source)}>{source}</mark>}
              {source && target && "↔"}
              {target && (
                <mark class="target" {...writtenIn(info.targetLanguage, target)}>
                  {target}
                </mark>
              )}
              {!(source && target) && "has no partner"}
            </li>
          ))}
        </ul>
      )}
      {signals.length > 0 && (
        <ul class="reasons" aria-label="Reasons, strongest first">
          {signals.slice(0, SHOWN).map(({ name, weight }) => (
            <li key={name} class={weight < 0 ? "against" : undefined}>
              <Icon name={weight < 0 ? "minus" : "plus"} />
              {SIGNALS[name]?.[Number(weight < 0)] ?? `${weight < 0 ? "Against" : "For"}: ${name}`}
              <Track share={Math.min(1, Math.sqrt(Math.abs(weight) / DECISIVE))} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
