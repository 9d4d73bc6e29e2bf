import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Glossary } from "./api/call.js";
import { isTokenWanted, tokenEvents } from "./api/token.js";
import { GlossaryScreen } from "./glossary-screen.js";
import { Home } from "./home/home.js";
import { TopBar } from "./parts/top-bar.js";
import { useEvent } from "./parts/use-event.js";
import { useRedraw } from "./parts/use-redraw.js";
import { Review } from "./review/review.js";
import { SaveProblems } from "./review/save-problems.js";
import { useRoute } from "./route.js";
import { TokenDialog } from "./token-dialog.js";

export function App(): JSX.Element {
  const redraw = useRedraw();
  const route = useRoute();
  // A review outlives its screen: it goes on saving, and keeps its place and what can be undone.
  const [reviews] = useState(() => new Map<string, Review>());
  useEvent(tokenEvents, "change", redraw);
  useEvent(window, "beforeunload", (event) => {
    if ([...reviews.values()].some((review) => review.isBusy)) event.preventDefault();
  });

  function reviewOf(glossary: Glossary): Review {
    const key = JSON.stringify(glossary);
    const review = reviews.get(key) ?? new Review(glossary, redraw);
    reviews.set(key, review);
    return review;
  }

  const problems = [...reviews].map(([key, review]) => <SaveProblems key={key} review={review} />);
  return (
    <>
      {route.model ? (
        <GlossaryScreen key={route.model} model={route.model} route={route} reviewOf={reviewOf} problems={problems} />
      ) : (
        <>
          <TopBar />
          <aside class="banner" aria-label="Problems">
            {problems}
          </aside>
          <Home />
        </>
      )}
      {isTokenWanted() && <TokenDialog />}
    </>
  );
}
