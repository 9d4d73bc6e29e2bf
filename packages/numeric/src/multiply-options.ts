export interface MultiplyOptions {
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
}
