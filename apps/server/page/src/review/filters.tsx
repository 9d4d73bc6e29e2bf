import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { LIMITS } from "../../../src/schemas/limits.js";
import { counted, figure } from "../wording.js";
import { BANDS } from "./place.js";
import type { Review } from "./review.js";
import { SearchOffer } from "./search-offer.js";
import type { Filter } from "./term-window.js";

interface Props {
  review: Review;
  info: ModelInfo;
  field: RefObject<HTMLInputElement>;
  onDone: () => void;
}

type Choices = [label: string, filter: Filter][];

const STATUSES = [
  ["All", undefined],
  ["To review", "pending"],
  ["Accepted", "accepted"],
  ["Rejected", "rejected"],
  ["Not terms", "dropped"],
] as const;

const CONFIDENCES: Choices = Object.values(BANDS).map(({ label, ...filter }) => [label, filter]);

const ORDERS: Choices = [
  ["Best first", { order: undefined }],
  ["Frequent first", { order: "frequency" }],
  ["Alphabetical", { order: "alphabet" }],
];

interface ChoiceProps extends Pick<Props, "review" | "onDone"> {
  label: string;
  choices: Choices;
}

function Choice({ label, choices, review, onDone }: ChoiceProps): JSX.Element {
  // By keyboard each arrow is a change, so the focus must stay.
  const isByPointer = useRef(false);
  const chosen = choices.findIndex(([, filter]) =>
    Object.entries(filter).every(([key, value]) => review.browsing.filter[key as keyof Filter] === value),
  );
  return (
    <select
      aria-label={label}
      value={chosen}
      onPointerDown={() => {
        isByPointer.current = true;
      }}
      onBlur={() => {
        isByPointer.current = false;
      }}
      onChange={({ currentTarget }) => {
        review.browsing.setFilter(choices[currentTarget.selectedIndex][1]);
        if (isByPointer.current) onDone();
      }}
    >
      {choices.map(([name], place) => (
        <option key={name} value={place}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Filters({ review, info, field, onDone }: Props): JSX.Element {
  const { browsing, list } = review;
  const { filter } = browsing;
  return (
    <>
      <form
        class="filters"
        onSubmit={(event) => {
          event.preventDefault();
          review.browsing.finishSearch();
          onDone();
        }}
      >
        <input
          ref={field}
          type="search"
          aria-label="Search, or add a term"
          placeholder="Search, or add a term"
          dir="auto"
          autocomplete="off"
          maxLength={LIMITS.termCharacters}
          value={filter.search ?? ""}
          onInput={({ currentTarget }) => review.browsing.setFilter({ search: currentTarget.value })}
        />
        <Choice label="Confidence" choices={CONFIDENCES} review={review} onDone={onDone} />
        <Choice label="Order" choices={ORDERS} review={review} onDone={onDone} />
        {(list.newTerms > 0 || filter.new) && (
          <label class="tick">
            <input
              type="checkbox"
              checked={filter.new === true}
              onChange={({ currentTarget }) => {
                browsing.setFilter({ new: currentTarget.checked || undefined });
                onDone();
              }}
            />
            Only the {counted(list.newTerms, "new term")} of the last run
          </label>
        )}
        <div class="statuses">
          {STATUSES.map(([label, status]) => (
            <button
              key={label}
              type="button"
              aria-pressed={filter.status === status}
              onClick={() => {
                review.browsing.setFilter({ status });
                onDone();
              }}
            >
              {label} <span>{figure(list.counts?.[status ?? "all"] ?? 0)}</span>
            </button>
          ))}
        </div>
      </form>
      <SearchOffer review={review} language={info.sourceLanguage} onDone={onDone} />
    </>
  );
}
