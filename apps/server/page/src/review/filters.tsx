import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { LIMITS } from "../../../src/schemas/limits.js";
import { Icon } from "../parts/icon.js";
import { figure } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { Review } from "./review.js";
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
] as const;

const BANDS: Choices = [
  ["Any confidence", { minScore: undefined, maxScore: undefined }],
  ["80% or more", { minScore: 0.8, maxScore: undefined }],
  ["50% to 80%", { minScore: 0.5, maxScore: 0.8 }],
  ["Up to 50%", { minScore: undefined, maxScore: 0.5 }],
];

const ORDERS: Choices = [
  ["Best terms first", { order: undefined }],
  ["Most frequent first", { order: "frequency" }],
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
    Object.entries(filter).every(([key, value]) => review.filter[key as keyof Filter] === value),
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
        review.setFilter(choices[currentTarget.selectedIndex][1]);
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
  const { filter, list } = review;
  const phrase = filter.search?.trim();
  return (
    <>
      <form
        class="filters"
        onSubmit={(event) => {
          event.preventDefault();
          review.finishSearch();
          onDone();
        }}
      >
        <input
          ref={field}
          type="search"
          aria-label="Search or look up a term"
          placeholder="Search or look up a term"
          dir="auto"
          autocomplete="off"
          maxLength={LIMITS.termCharacters}
          value={filter.search ?? ""}
          onInput={({ currentTarget }) => review.setFilter({ search: currentTarget.value })}
        />
        <Choice label="Confidence" choices={BANDS} review={review} onDone={onDone} />
        <Choice label="Order" choices={ORDERS} review={review} onDone={onDone} />
        <div class="statuses">
          {STATUSES.map(([label, status]) => (
            <button
              key={label}
              type="button"
              aria-pressed={filter.status === status}
              onClick={() => {
                review.setFilter({ status });
                onDone();
              }}
            >
              {label} <span>{figure(list.counts?.[status ?? "all"] ?? 0)}</span>
            </button>
          ))}
        </div>
      </form>
      {phrase && (
        <button
          type="button"
          class="look-up"
          onClick={() => {
            review.lookUp(phrase);
            onDone();
          }}
        >
          <Icon name="search" />
          <span class="clipped">
            Look up “<bdi {...writtenIn(info.sourceLanguage, phrase)}>{phrase}</bdi>”
          </span>
        </button>
      )}
    </>
  );
}
