import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ConceptDialog } from "../concept/concept-dialog.js";
import type { ConceptRequest } from "../concept/concept-section.js";
import { Icon } from "../parts/icon.js";
import { Reviewed } from "../parts/reviewed.js";
import { useEvent } from "../parts/use-event.js";
import type { ViewProps } from "../view-props.js";
import { AcceptDialog } from "./accept-dialog.js";
import { Filters } from "./filters.js";
import { KeyHelp, KeyHints } from "./key-help.js";
import { handleKey } from "./keys.js";
import type { Outbox } from "./outbox.js";
import { RespellDialog } from "./respell-dialog.js";
import { TermList } from "./term-list.js";
import { TermView } from "./term-view.js";
import { usePlaceInAddress } from "./use-place-in-address.js";

function SaveState({ outbox }: { outbox: Outbox }): JSX.Element | null {
  if (outbox.failure || outbox.refusals.length > 0) return <span class="save-state failed">Not saved</span>;
  if (outbox.unsaved > 0) return <span class="save-state">Saving…</span>;
  return outbox.settled === 0 ? null : (
    <span class="save-state saved">
      <Icon name="accepted" /> Saved
    </span>
  );
}

export function ReviewView({ review, info }: ViewProps): JSX.Element {
  const [search, own] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const list = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<"accept" | "help" | "respell" | ConceptRequest>();
  const { browsing, open } = review;
  const close = (): void => setDialog(undefined);
  usePlaceInAddress(review);
  // Back may open another term, which a dialog for this one must not meet.
  useEvent(window, "hashchange", () => setDialog((shown) => (typeof shown === "object" ? shown : undefined)));
  // On a narrow screen the list may be hidden, and then takes no focus.
  const leaveField = (): void => {
    (document.activeElement as HTMLElement | null)?.blur();
    list.current?.focus();
  };
  useLayoutEffect(leaveField, []);
  // A clicked button would keep the focus, also after the dialog that it opens, and Enter would press it again.
  useEvent(window, "mouseup", ({ target }) => {
    if (target instanceof Element && target.closest("button:not(dialog *)")) leaveField();
  });
  useEvent<KeyboardEvent>(window, "keydown", (event) => {
    const isInField = (event.target as Element).matches("main :is(input, select)");
    if (event.key === "Escape" && isInField && !event.isComposing) {
      event.preventDefault();
      leaveField();
    }
    // Focus moves at once, ahead of the queue: the letters that follow are text, not commands.
    const enter = (field: HTMLInputElement | null, showsTerm: boolean): void => {
      browsing.showTerm(showsTerm);
      field?.closest("main")?.classList.toggle("opened", showsTerm);
      field?.focus();
      field?.select();
    };
    handleKey(event, review, {
      search: () => enter(search.current, false),
      ownTranslation: () => enter(own.current, true),
      dialog: (name) => (name === "help" || review.open) && setDialog(name === "concept" ? {} : name),
    });
  });

  return (
    <>
      <main class={browsing.showsTerm ? "review opened" : "review"}>
        <section class="term-pane" aria-label="Glossary">
          <Filters review={review} info={info} field={search} onDone={leaveField} />
          <TermList review={review} info={info} scroller={list} />
          <footer>
            {review.list.counts && <Reviewed counts={review.list.counts} />}
            <button
              type="button"
              class="button"
              disabled={(browsing.filter.status ?? "pending") !== "pending"}
              onClick={() => setDialog("accept")}
            >
              Accept all above…
            </button>
          </footer>
        </section>
        <TermView
          review={review}
          info={info}
          field={own}
          onDone={leaveField}
          onRespell={() => setDialog("respell")}
          onConcept={setDialog}
        />
      </main>
      <footer class="status-bar">
        <KeyHints onHelp={() => setDialog("help")} />
        <p>
          <span class="clipped" role="status">
            {review.history.notice}
          </span>
          <SaveState outbox={review.outbox} />
        </p>
      </footer>
      {dialog === "help" && <KeyHelp onClose={close} />}
      {dialog === "accept" && <AcceptDialog review={review} info={info} onClose={close} />}
      {dialog === "respell" && open && (
        <RespellDialog
          key={open.term.source}
          review={review}
          term={open.term.source}
          language={info.sourceLanguage}
          onClose={close}
        />
      )}
      {typeof dialog === "object" && <ConceptDialog review={review} info={info} request={dialog} onClose={close} />}
    </>
  );
}
