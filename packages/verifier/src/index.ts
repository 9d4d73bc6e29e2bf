export { formatVerification, placeOf, REPORT_FORMATS, type ReportFormat } from "./format-verification.js";
export {
  type DeliveredSegment,
  type Finding,
  type Verification,
  type VerifyOptions,
  verifySegments,
} from "./verify-segments.js";
