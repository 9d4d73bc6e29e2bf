import { Fragment, type JSX } from "preact";
import { Dialog } from "../parts/dialog.js";

/** `hint` is the short form, for the keys that the status bar shows. */
const KEYS = [
  { keys: ["↑", "↓"], does: "Previous or next term (also K and J)" },
  { keys: ["←", "→"], hint: "Translation", does: "Highlight another translation (also 1 to 9)" },
  { keys: ["A"], hint: "Accept", does: "Accept it and go to the next term (also Enter)" },
  { keys: ["Shift", "A"], does: "Accept it and stay, to accept a synonym too" },
  { keys: ["R"], hint: "Reject", does: "Reject it and highlight the next (also Delete)" },
  { keys: ["Shift", "R"], does: "Reject all undecided ones and go to the next term" },
  { keys: ["T"], hint: "Type", does: "Type your own translation; Enter accepts it" },
  { keys: ["N"], hint: "Not a term", does: "Say that it is not a term and go on, or restore it" },
  { keys: ["C"], hint: "Concept", does: "Edit its concept: synonyms, statuses, definition and notes" },
  { keys: ["S"], does: "Respell the term" },
  { keys: ["Z"], hint: "Undo", does: "Undo the last decision (also Ctrl+Z or ⌘Z)" },
  { keys: ["/"], does: "Search. Enter opens that very term, or offers to add it" },
  { keys: ["Home", "End"], does: "First or last term" },
  { keys: ["Esc"], does: "Leave a text box" },
];

const caps = (keys: string[]): JSX.Element[] => keys.map((key) => <kbd key={key}>{key}</kbd>);

export function KeyHints({ onHelp }: { onHelp: () => void }): JSX.Element {
  return (
    <ul aria-label="Keys">
      {KEYS.filter(({ hint }) => hint).map(({ keys, hint }) => (
        <li key={hint}>
          {caps(keys)} {hint}
        </li>
      ))}
      <li>
        <button type="button" onClick={onHelp}>
          <kbd>?</kbd> All keys
        </button>
      </li>
    </ul>
  );
}

export function KeyHelp({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Review by keyboard" onClose={onClose}>
      <dl class="key-help">
        {KEYS.map(({ keys, does }) => (
          <Fragment key={does}>
            <dt>{caps(keys)}</dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
