import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.js";

interface Props {
  message: ComponentChildren;
  onRetry?: () => void;
  children?: ComponentChildren;
}

export function Problem({ message, onRetry, children }: Props): JSX.Element {
  return (
    <div class="problem" role="alert">
      <Icon name="warning" />
      <p>{message}</p>
      {onRetry && (
        <button type="button" class="button" onClick={onRetry}>
          Try again
        </button>
      )}
      {children}
    </div>
  );
}
