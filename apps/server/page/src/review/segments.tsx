import type { JSX } from "preact";
import type { ListedTerm, ModelInfo } from "../../../src/schemas/index.js";
import { Marked } from "../parts/marked.js";
import { counted, figure } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { Candidate } from "./term-state.js";

interface Props {
  segments: NonNullable<ListedTerm["segments"]>;
  candidate?: Candidate;
  info: ModelInfo;
}

export const inSegments = ({ count, of }: NonNullable<Candidate["segments"]>): string =>
  `in ${figure(count)} of ${counted(of, "segment")}`;

/** How translators rendered a term in the memories and the translated documents. */
export function Segments({ segments: { count, renderings }, candidate, info }: Props): JSX.Element {
  const example = candidate?.segments?.example;
  return (
    <section class="segments">
      <h3 class="eyebrow">
        In translated text <span>· {counted(count, "segment")}</span>
      </h3>
      <div class="card">
        <ul class="renderings" aria-label="How it was translated">
          {renderings.map(({ target, count }) => (
            <li key={target} aria-current={target === candidate?.target}>
              <bdi {...writtenIn(info.targetLanguage, target)}>{target}</bdi>{" "}
              <span class="count">{figure(count)}×</span>
            </li>
          ))}
          {renderings.length === 0 && <li class="remark">No word of the translations stands for it.</li>}
          {renderings.length > 1 && <li class="remark">It was translated in several ways.</li>}
        </ul>
        {example && (
          <ul class="sentences side-by-side" aria-label="A segment and its translation">
            <Marked text={example.source} side="source" language={info.sourceLanguage} />
            <Marked text={example.target} side="target" language={info.targetLanguage} />
          </ul>
        )}
      </div>
    </section>
  );
}
