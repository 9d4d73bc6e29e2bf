import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isTokenWanted, tokenEvents } from "./api/token.js";
import { GlossaryScreen } from "./glossary-screen.js";
import { Home } from "./home/home.js";
import { Problem } from "./parts/problem.js";
import { TopBar } from "./parts/top-bar.js";
import { useEvent } from "./parts/use-event.js";
import { useRedraw } from "./parts/use-redraw.js";
import { Review } from "./review/review.js";
import { SaveProblems } from "./review/save-problems.js";
import { currentRoute } from "./route.js";
import { TokenDialog } from "./token-dialog.js";

export function App(): JSX.Element {
  const redraw = useRedraw();
  // A review outlives its screen: it goes on saving, and keeps its place and what can be undone.
  const [reviews] = useState(() => new Map<string, Review>());
  useEvent(window, "hashchange", redraw);
  useEvent(tokenEvents, "change", redraw);
  useEvent(window, "beforeunload", (event) => {
    if ([...reviews.values()].some((review) => review.isBusy)) event.preventDefault();
  });

  const { model, view } = currentRoute();
  if (model && !reviews.has(model)) reviews.set(model, new Review(model, redraw));
  const review = reviews.get(model ?? "");
  const problems = (
    <aside class="banner" aria-label="Problems">
      {[...reviews.values()].map(({ model, outbox }) => (
        <SaveProblems key={model} outbox={outbox} />
      ))}
      {review?.problem && <Problem message={review.problem} onRetry={() => review.recover()} />}
    </aside>
  );
  return (
    <>
      {review ? (
        <GlossaryScreen key={model} review={review} view={view} problems={problems} />
      ) : (
        <>
          <TopBar />
          {problems}
          <Home />
        </>
      )}
      {isTokenWanted() && <TokenDialog />}
    </>
  );
}
