import type { Step } from "../../../src/schemas/index.js";
import type { DecisionHistory } from "./decision-history.js";
import type { Freshness } from "./freshness.js";
import type { Navigation } from "./navigation.js";
import type { OpenTerm } from "./open-term.js";
import type { Choice, Refusal } from "./refusals.js";
import type { StepQueue } from "./step-queue.js";
import type { Verdict } from "./term-state.js";

/** What the reviewer can do to a term. Each command is a step, and meets the term that is open by then. */
export class DecisionCommands {
  constructor(
    private readonly steps: StepQueue,
    private readonly navigation: Navigation,
    private readonly history: DecisionHistory,
    private readonly freshness: Freshness,
  ) {}

  /** Highlights the candidate at the place that `choose` gives for the present one, if there is any. */
  pick(choose: (place: number) => number): void {
    this.withWholeTerm((open) => {
      const targets = open.state.candidates.map(({ target }) => target);
      open.picked = targets[choose(targets.indexOf(open.picked ?? ""))] ?? open.picked;
    });
  }

  /** For a click, which names the term and the translation that it hit. Without `verdict` it only highlights. */
  choose(open: OpenTerm, target: string, verdict?: Verdict | null): void {
    this.steps.add(() => {
      open.picked = target;
      if (verdict !== undefined) this.history.decide(open, [target], verdict);
    });
  }

  accept(then: "stay" | "advance"): void {
    this.steps.add(async () => {
      const { open } = this.navigation;
      if (open && open.picked === undefined) await open.complete();
      if (open?.picked !== undefined) this.history.decide(open, [open.picked], "accepted");
      if (then === "advance") await this.navigation.advance(1);
    });
  }

  /** It never leaves the term, so that one press too many cannot reject another term's translation. */
  reject(): void {
    this.withWholeTerm((open) => {
      if (open.picked !== undefined) this.history.decide(open, [open.picked], "rejected");
      open.picked = open.state.candidates.find(({ verdict }) => !verdict)?.target ?? open.picked;
    });
  }

  rejectRest(): void {
    this.withWholeTerm((open) => {
      const undecided = open.state.candidates.flatMap(({ target, verdict }) => (verdict ? [] : [target]));
      this.history.decide(open, undecided, "rejected");
      return this.navigation.advance(1);
    });
  }

  type(translation: string): void {
    this.withWholeTerm((open) => {
      this.history.decide(open, [translation], "accepted");
      open.picked = translation;
      return this.navigation.advance(1);
    });
  }

  /** Says that the term is none and goes on, or restores one that was dropped. A click names the term that it hit. */
  drop(clicked?: OpenTerm): void {
    this.steps.add(async () => {
      const open = clicked ?? this.navigation.open;
      if (!open) return;
      const { status } = open.state;
      this.history.drop(open, status !== "dropped");
      // Of an accepted term the reviewer is asked first, so it stays in view.
      if (status !== "dropped" && status !== "accepted") await this.navigation.advance(1);
    });
  }

  undo(): void {
    this.steps.add(() => this.history.undo());
  }

  undoStep(step: Step): void {
    this.history.undoStep(step);
    this.freshness.reopen();
  }

  resolve(refusal: Refusal, choice: Choice): void {
    this.history.choose(refusal, choice);
    this.freshness.refresh();
  }

  private withWholeTerm(step: (open: OpenTerm) => void | Promise<void>): void {
    this.steps.add(async () => {
      const { open } = this.navigation;
      await open?.complete();
      if (open) await step(open);
    });
  }
}
