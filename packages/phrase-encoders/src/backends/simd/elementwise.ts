import type { Operation } from "@phrasalign/numeric/tensor";
import { tf } from "../tf.js";
import type { Kernel, Kernels } from "./kernel.js";

function binary(operation: Operation, dtype: tf.DataType = "float32"): Kernel {
  return (backend, { a, b }) => {
    const shape = tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape);
    return backend.apply(operation, backend.create(shape, dtype), a, b);
  };
}

function swapped(kernel: Kernel): Kernel {
  return (backend, { a, b }, attrs) => kernel(backend, { a: b, b: a }, attrs);
}

/** An operation on x and a constant, or on x twice. */
function unary(operation: Operation, constant?: number): Kernel {
  return (backend, { x }) => backend.apply(operation, backend.create(x.shape), x, constant);
}

/** The elementwise kernels that take only float32. */
export const ARITHMETIC: Kernels = {
  Add: binary("add"),
  Sub: binary("subtract"),
  Multiply: binary("multiply"),
  RealDiv: binary("divide"),
  Maximum: binary("maximum"),
  Minimum: binary("minimum"),
  Equal: binary("equal", "bool"),
  NotEqual: binary("notEqual", "bool"),
  Greater: binary("greater", "bool"),
  GreaterEqual: binary("greaterEqual", "bool"),
  Less: swapped(binary("greater", "bool")),
  LessEqual: swapped(binary("greaterEqual", "bool")),
  SigmoidGrad: binary("sigmoidGradient"),
  TanhGrad: binary("tanhGradient"),
  ReluGrad: binary("reluGradient"),
  Abs: unary("abs"),
  Exp: unary("exp", 0),
  Floor: unary("floor"),
  Log: unary("log"),
  Neg: unary("multiply", -1),
  Relu: unary("maximum", 0),
  Sigmoid: unary("sigmoid"),
  Sqrt: unary("sqrt"),
  Square: unary("multiply"),
  Tanh: unary("tanh"),
  Rsqrt(backend, { x }) {
    const roots = backend.apply("sqrt", backend.create(x.shape), x);
    return backend.apply("divide", roots, 1, roots);
  },
  OnesLike: (backend, { x }) => backend.apply("copy", backend.create(x.shape), 1),
  ZerosLike: (backend, { x }) => backend.apply("copy", backend.create(x.shape), 0),
  AddN(backend, inputs) {
    const [first, second = 0, ...rest] = Object.values(inputs);
    const sum = backend.apply("add", backend.create(first.shape), first, second);
    for (const term of rest) backend.apply("add", sum, sum, term);
    return sum;
  },
};

/** The elementwise kernels that take booleans or integers. */
export const LOGIC: Kernels = {
  Cast(backend, { x }, { dtype }: tf.CastAttrs) {
    if (dtype !== "float32" || x.dtype === dtype) return undefined;
    const out = backend.create(x.shape);
    if (x.dtype === "bool") return backend.apply("copy", out, x);
    backend.heap.floats(out.address, tf.util.sizeFromShape(x.shape)).set(backend.readSync(x.dataId) as Int32Array);
    return out;
  },
  LogicalNot: (backend, { x }) => backend.apply("equal", backend.create(x.shape, "bool"), x, 0),
  Select(backend, { condition, t, e }) {
    if (t.dtype !== "float32" || e.dtype !== "float32" || condition.shape.length !== t.shape.length) return undefined;
    const kept = backend.apply("keep", backend.create(t.shape), t, condition);
    const others = backend.apply("drop", backend.create(t.shape), e, condition);
    backend.apply("add", kept, kept, others);
    backend.disposeIntermediateTensorInfo(others);
    return kept;
  },
};
