import type { JSX } from "preact";
import { CheckView } from "./check/check-view.js";
import { HistoryView } from "./history/history-view.js";
import { MapView } from "./map/map-view.js";
import { ProjectView } from "./project/project-view.js";
import { ReviewView } from "./review/review-view.js";
import type { View } from "./route.js";
import type { ViewProps } from "./view-props.js";

/** The tabs of a glossary, in their order. */
export const TABS: { view: View; label: string; Screen: (props: ViewProps) => JSX.Element }[] = [
  { view: "review", label: "Review", Screen: ReviewView },
  { view: "map", label: "Map", Screen: MapView },
  { view: "check", label: "Check", Screen: CheckView },
  { view: "history", label: "History", Screen: HistoryView },
  { view: "project", label: "Project", Screen: ProjectView },
];
