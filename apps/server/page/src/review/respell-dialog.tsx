import type { JSX } from "preact";
import { LIMITS } from "../../../src/schemas/limits.js";
import { call } from "../api/call.js";
import { Dialog } from "../parts/dialog.js";
import { quoted, tidied } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  term: string;
  language: string;
  onClose: () => void;
}

export function RespellDialog({ review, term, language, onClose }: Props): JSX.Element {
  async function respell(form: FormData): Promise<void> {
    const spelling = tidied(String(form.get("spelling")));
    await review.saved();
    const { step } = await call("respell", { glossary: review.glossary, body: { term, spelling } });
    review.made(step, spelling);
  }

  return (
    <Dialog title={`Respell ${quoted(term)}`} action="Respell" onSubmit={respell} onClose={onClose}>
      <label class="field">
        Spelling
        <input
          name="spelling"
          defaultValue={term}
          {...writtenIn(language)}
          required
          pattern=".*\S.*"
          autocomplete="off"
          autocapitalize="off"
          maxLength={LIMITS.termCharacters}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <p class="muted">It is listed and exported in this spelling, with its translations in every language.</p>
    </Dialog>
  );
}
