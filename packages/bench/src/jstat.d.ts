declare module "jstat" {
  const jStat: {
    studentt: { cdf(t: number, freedom: number): number; inv(p: number, freedom: number): number };
  };
  export default jStat;
}
