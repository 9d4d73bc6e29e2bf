import { QueryClientProvider } from "@tanstack/preact-query";
import { render } from "preact";
import { queryClient } from "./api/query-client.js";
import { takeTokenFromAddress } from "./api/token.js";
import { App } from "./app.js";

takeTokenFromAddress();
addEventListener("hashchange", takeTokenFromAddress);

// A file that misses its drop zone would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
  document.body,
);
