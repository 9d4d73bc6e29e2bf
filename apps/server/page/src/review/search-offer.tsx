import type { JSX } from "preact";
import { Icon } from "../parts/icon.js";
import { tidied } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  language: string;
  onDone: () => void;
}

/** For a search that names no row of the list: an offer to add the term, or to show it if only the filters hide it. */
export function SearchOffer({ review: { browsing, list }, language, onDone }: Props): JSX.Element | null {
  const { match } = browsing;
  // The list's own search, to which the match belongs. The box may be a key ahead.
  const phrase = tidied(list.filter.search ?? "");
  const isHidden = match !== undefined && match.index === undefined;
  if (!phrase || (match?.source === phrase && !isHidden) || list.holds(phrase)) return null;
  const term = isHidden ? match.source : phrase;
  return (
    <button
      type="button"
      class="look-up"
      onClick={() => {
        if (isHidden) browsing.lookUp(term);
        else browsing.add(term);
        onDone();
      }}
    >
      <Icon name={isHidden ? "search" : "plus"} />
      <span class="clipped">
        {isHidden ? "Show" : "Add"} “<bdi {...writtenIn(language, term)}>{term}</bdi>”
        {isHidden ? ", which the filters hide" : " as a term"}
      </span>
    </button>
  );
}
