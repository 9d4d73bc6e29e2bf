import type { JSX } from "preact";
import { giveToken, storedToken } from "./api/token.js";
import { Dialog } from "./parts/dialog.js";
import { Problem } from "./parts/problem.js";

export function TokenDialog(): JSX.Element {
  return (
    <Dialog
      title="This server needs a token"
      action="Continue"
      onSubmit={(form) => giveToken(String(form.get("token")).trim())}
    >
      <p class="muted">Ask whoever started phrasalign for it. It is remembered until you close this tab.</p>
      {storedToken() !== null && <Problem message="That token was refused. Check it and try again." />}
      <label class="field">
        Token
        {/* A header holds only ASCII. */}
        <input name="token" type="password" required pattern="[ -~]+" autocomplete="off" />
      </label>
    </Dialog>
  );
}
