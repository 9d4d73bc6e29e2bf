import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/call.js";
import { Icon } from "./icon.js";
import { Problem } from "./problem.js";

interface Props {
  title: string;
  /** The label of the button that submits. */
  action?: string;
  disabled?: boolean;
  /** Whether the action deletes something. */
  destroys?: boolean;
  /** The dialog closes once this is done, or shows what it threw. If it gives "stay", the dialog has more to ask. */
  onSubmit?: (form: FormData, cancelled: AbortSignal) => unknown;
  /** Whether `onSubmit` heeds its signal. If not, Cancel is off while it runs, since it would cancel nothing. */
  canStop?: boolean;
  /** Whether the dialog holds typed work, which a stray Escape must not throw away. */
  hasDraft?: boolean;
  wide?: boolean;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog(props: Props): JSX.Element {
  const { title, action, disabled, destroys, onSubmit, canStop, hasDraft, wide, onClose, children } = props;
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  const work = useRef<AbortController>();
  const wasClicked = useRef(false);
  const isHeld = state.isBusy && !canStop;
  const [show, close] = [(): void => dialog.current?.showModal(), (): void => dialog.current?.close()];
  useLayoutEffect(show, []);
  useLayoutEffect(() => {
    if (state.error) dialog.current?.scrollTo(0, dialog.current.scrollHeight);
  }, [state.error]);

  function cancel(): void {
    work.current?.abort();
    close();
  }

  async function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true });
    work.current = new AbortController();
    try {
      const outcome = await onSubmit?.(new FormData(event.currentTarget), work.current.signal);
      setState({});
      if (outcome !== "stay") close();
    } catch (error) {
      setState({ error: messageOf(error) });
    }
  }

  /** The rest of the double click that opened the dialog must not press what now lies under the pointer. */
  function ignoreOpeningClicks(event: MouseEvent): void {
    wasClicked.current ||= event.detail === 1;
    if (wasClicked.current || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : undefined}
      aria-labelledby={heading}
      onClickCapture={ignoreOpeningClicks}
      // A file field in the dialog also says "cancel".
      onCancel={(event) =>
        event.target === dialog.current && (isHeld || hasDraft ? event.preventDefault() : work.current?.abort())
      }
      onClose={onClose ?? show}
    >
      <form onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        {state.error && <Problem message={state.error} />}
        <footer>
          {onClose && (
            <button type="button" class="button" disabled={isHeld} onClick={cancel}>
              {action ? "Cancel" : "Close"}
            </button>
          )}
          {action && (
            // The label keeps its width while busy, so that Cancel does not slide under the pointer.
            <button
              type="submit"
              class={destroys ? "button primary destroying" : "button primary"}
              disabled={disabled}
              aria-busy={state.isBusy}
            >
              <span>{action}</span>
              {state.isBusy && <Icon name="working" />}
            </button>
          )}
        </footer>
      </form>
    </dialog>
  );
}
