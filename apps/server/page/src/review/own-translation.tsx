import type { JSX, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LIMITS } from "../../../src/schemas/limits.js";
import { tidied } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  language: string;
  field: RefObject<HTMLInputElement>;
  onDone: () => void;
}

export function OwnTranslation({ review, language, field, onDone }: Props): JSX.Element {
  // A draft does not follow the reviewer to another term. With the focus in the box, the text is typed ahead for this one.
  useLayoutEffect(() => {
    if (document.activeElement !== field.current) field.current?.form?.reset();
  }, [review.open]);

  function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const translation = tidied(field.current?.value ?? "");
    event.currentTarget.reset();
    onDone();
    if (translation) review.decisions.type(translation);
  }

  return (
    <form onSubmit={submit}>
      <kbd>T</kbd>
      <input
        ref={field}
        aria-label="Your own translation"
        placeholder="Type your own"
        {...writtenIn(language)}
        autocomplete="off"
        autocapitalize="off"
        maxLength={LIMITS.termCharacters}
      />
      <button type="submit" class="button">
        Accept
      </button>
    </form>
  );
}
