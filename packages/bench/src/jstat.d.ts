declare module "jstat" {
  const jStat: {
    mean(values: number[]): number;
    stdev(values: number[], isSample: true): number;
    studentt: { cdf(t: number, freedom: number): number; inv(p: number, freedom: number): number };
  };
  export default jStat;
}
