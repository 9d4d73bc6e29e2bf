import type { JSX } from "preact";
import type { Side } from "../../../src/schemas/index.js";
import { call, type Glossary } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Marked } from "../parts/marked.js";
import { Problem } from "../parts/problem.js";
import { counted, languageName } from "../wording.js";

interface Props {
  glossary: Glossary;
  side: Side;
  language: string;
  term: string;
  frequency?: number;
}

export function Sentences({ glossary, side, language, term, frequency }: Props): JSX.Element {
  const { data, error, refetch } = useServerQuery({
    queryKey: ["examples", glossary, side, term],
    queryFn: ({ signal }) => call("examples", { glossary, query: { term, side }, signal }),
  });
  return (
    <section>
      <h3 class={`eyebrow side ${side}`}>
        In the {languageName(language)} documents {frequency ? <span>· {counted(frequency, "time")}</span> : null}
      </h3>
      {error && <Problem message={error} onRetry={refetch} />}
      {data?.examples.length === 0 && <p class="card blank">No sentence was found with this wording.</p>}
      {data && data.examples.length > 0 && (
        <ul class="card sentences" lang={language}>
          {data.examples.map((text, place) => (
            <Marked key={place} text={text} side={side} language={language} />
          ))}
        </ul>
      )}
    </section>
  );
}
