import type { ComponentChildren, JSX } from "preact";
import logo from "../logo.svg";

export function TopBar({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="top-bar">
      <a class="brand" href="./#" title="All glossaries">
        <img src={logo} alt="" width="24" height="24" />
        <span>phrasalign</span>
      </a>
      {children}
    </header>
  );
}
