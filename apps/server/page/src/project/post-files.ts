import type { AddedFiles } from "../../../src/schemas/index.js";
import { NO_ANSWER, readAnswer } from "../api/call.js";
import { askForToken, storedToken } from "../api/token.js";

/** Adds files to a job. It is not a `call`, since `fetch` does not tell how much is sent. Throws `CallError`. */
export async function postFiles(
  job: string,
  form: FormData,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<AddedFiles> {
  signal.throwIfAborted();
  const [request, token] = [new XMLHttpRequest(), storedToken()];
  request.open("POST", `./api/jobs/${encodeURIComponent(job)}/files`);
  if (token) request.setRequestHeader("authorization", `Bearer ${token}`);
  request.upload.onprogress = ({ loaded, total }) => onProgress(total && loaded / total);
  signal.addEventListener("abort", () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(form);
  });
  const { status, responseText } = request;
  if (status === 401) {
    if (token === storedToken()) await askForToken();
    return postFiles(job, form, signal, onProgress);
  }
  const response = await readAnswer(status === NO_ANSWER ? undefined : new Response(responseText, { status }), signal);
  return response.json();
}
