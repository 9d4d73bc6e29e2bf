import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../parts/icon.js";

interface Props {
  message: string;
  role?: "alert";
  /** Its buttons. */
  children?: ComponentChildren;
}

/** Something to heed, though nothing has failed. */
export function Notice({ message, role, children }: Props): JSX.Element {
  return (
    <div class="notice" role={role}>
      <Icon name="warning" />
      <p>{message}</p>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}
