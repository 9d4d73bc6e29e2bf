import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/call.js";
import { Problem } from "./problem.js";

interface Props {
  title: string;
  /** The label of the button that submits. */
  action?: string;
  disabled?: boolean;
  /** The dialog closes once this is done, or shows what it threw. */
  onSubmit?: (form: FormData) => void | Promise<void>;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, action, disabled, onSubmit, onClose, children }: Props): JSX.Element {
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  const [show, close] = [(): void => dialog.current?.showModal(), (): void => dialog.current?.close()];
  useLayoutEffect(show, []);

  async function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      await onSubmit?.(new FormData(event.currentTarget));
      setState({});
      close();
    } catch (error) {
      setState({ error: messageOf(error) });
    }
  }

  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose ?? show}>
      <form onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        {state.error && <Problem message={state.error} />}
        <footer>
          {onClose && (
            <button type="button" class="button" onClick={close}>
              {action ? "Cancel" : "Close"}
            </button>
          )}
          {action && (
            <button type="submit" class="button primary" disabled={disabled}>
              {state.isBusy ? "Working…" : action}
            </button>
          )}
        </footer>
      </form>
    </dialog>
  );
}
