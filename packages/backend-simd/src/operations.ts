// The kernels in assembly/ import this file too, so it must stay valid AssemblyScript.

export enum Unary {
  Abs,
  Neg,
  Square,
  Sqrt,
  Rsqrt,
  Reciprocal,
  Exp,
  Log,
  Sigmoid,
  Tanh,
  Relu,
  LeakyRelu,
  Step,
  Clip,
  Floor,
  IsZero,
  IsNonZero,
  IsNan,
  IsInf,
  IsFinite,
  Sign,
  Log1p,
  Softplus,
  Elu,
  Erf,
  ToInteger,
  FromInteger,
}

export enum Binary {
  Add,
  Sub,
  Mul,
  Div,
  Maximum,
  Minimum,
  Pow,
  SquaredDifference,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  EluGrad,
  FiniteProduct,
}

/** Added to a `Binary`, it says that both operands are integers. */
export const ON_INTEGERS = 32;

export enum Reduction {
  Sum,
  Max,
  Min,
}
