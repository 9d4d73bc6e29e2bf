import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { Confidence } from "../parts/confidence.js";
import { Icon } from "../parts/icon.js";
import { quoted } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { Review } from "./review.js";
import { leadingCandidate, termState } from "./term-state.js";
import { useVirtualRows } from "./use-virtual-rows.js";

interface Props {
  review: Review;
  info: ModelInfo;
  scroller: RefObject<HTMLDivElement>;
}

/** How often the rows are fetched while the server reranks. Seldom, since each request slows that work. */
const UNSETTLED_MS = 1000;

function Row({ review, info, index, style }: RowProps): JSX.Element {
  const { list, outbox, open } = review;
  const [row, stamp] = [list.row(index), list.stamp];
  const place = { id: `term-${index}`, style, "aria-posinset": index + 1, "aria-setsize": list.total };
  if (!row) {
    return (
      <div {...place} role="option" tabIndex={-1} aria-selected={false} class="term-row muted">
        …
      </div>
    );
  }
  const state = termState(row, outbox.since(stamp, row.source));
  const leading = leadingCandidate(state);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys move through the rows, in `handleKey`.
    // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its active row.
    <div
      {...place}
      role="option"
      aria-selected={open?.term.source === row.source}
      class={`term-row ${state.status}`}
      onClick={() => review.browsing.openRow(row, index, stamp)}
    >
      <Icon name={state.status} />
      <div class="pair" title={leading ? quoted(row.source, leading.target) : row.source}>
        <div class="clipped" {...writtenIn(info.sourceLanguage, row.source)}>
          {row.source}
        </div>
        <div class="clipped muted" {...writtenIn(leading ? info.targetLanguage : "en", leading?.target)}>
          {leading?.target ?? <i>No translation</i>}
        </div>
      </div>
      {state.status !== "pending" && (
        <span class="unseen">{state.status === "dropped" ? "not a term" : state.status}</span>
      )}
      {leading?.score !== undefined && !leading.verdict && state.status !== "dropped" && (
        <Confidence score={leading.score} />
      )}
    </div>
  );
}

interface RowProps extends Omit<Props, "scroller"> {
  index: number;
  style: JSX.CSSProperties;
}

export function TermList({ review, info, scroller }: Props): JSX.Element {
  const { list, open } = review;
  const rows = useVirtualRows(scroller, list.total);
  const items = rows.getVirtualItems();
  const [first, last] = [items[0]?.index ?? 0, items.at(-1)?.index ?? 0];
  const { index, isListed } = list.cursor;
  useLayoutEffect(() => {
    if (open && isListed) rows.scrollToIndex(index);
  }, [open, index]);
  useEffect(() => {
    void review.freshness.keepRows(first, last);
    if (list.isSettled) return;
    const timer = setTimeout(() => review.freshness.keepRows(first, last, true), UNSETTLED_MS);
    return () => clearTimeout(timer);
  });

  return (
    <>
      {list.counts && list.total === 0 && <p class="blank">No term of the glossary matches.</p>}
      <div
        ref={scroller}
        class="term-list"
        role="listbox"
        aria-label="Terms"
        aria-activedescendant={isListed && index >= first && index <= last ? `term-${index}` : undefined}
        tabIndex={0}
      >
        <div style={{ height: `${rows.getTotalSize()}px` }}>
          {items.map(({ index, start, size }) => (
            // Keyed by term: a click whose row gives way to another between press and release opens neither.
            <Row
              key={list.row(index)?.source ?? index}
              review={review}
              info={info}
              index={index}
              style={{ top: `${start}px`, height: `${size}px` }}
            />
          ))}
        </div>
      </div>
    </>
  );
}
